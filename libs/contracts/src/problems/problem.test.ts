import { because, CATALOGUES, LANGUAGES } from '@wakil/phrases';
import { ERROR_CODES } from './error-codes';
import { faultAt, Problem } from './problem';

const required = (path) => faultAt(path, because('value.required'));
const overTheWire = (document) => Problem.fromDocument(JSON.parse(JSON.stringify(document)));

it('names its first three faults, and counts the rest', () => {
  const { message, reason } = Problem.of('invalid_request', ['', 'b', 'c', 'd', 'e'].map(required));
  expect(message).toBe('is required; b: is required; c: is required; and 2 more');
  expect(reason.params).toEqual({ causes: Array(3).fill(expect.any(Object)), more: 2 });
});

it('is the same problem after it has crossed to another process', () => {
  const document = Problem.of('invalid_request', [required('name')]).toDocument();
  expect(overTheWire(document).toDocument()).toEqual(document);
});

it('keeps the wording of a process that knows more codes', () => {
  const document = { code: 'conflict', detail: 'Not now.', reason: { code: 'later.fault', params: {} } };
  expect(overTheWire(document).toDocument()).toMatchObject(document);
});

it('quotes the wording of a process that sends no reason', () => {
  const { reason } = overTheWire({ code: 'conflict', detail: 'Not now.' });
  expect(reason).toEqual({ code: 'general.quoted', params: { text: 'Not now.' } });
});

it.each(LANGUAGES.filter((language) => language !== 'en'))(
  '%s has a title for each error code',
  (language) => {
    expect(Object.keys(CATALOGUES[language].titles)).toEqual(Object.keys(ERROR_CODES));
  },
);
