import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { because, CATALOGUES, maskReason, paramsIf, quoted, reword, wordReason } from './index';

const notAllowed = (host) => because('host.not_allowed', { host });
const onPage = (page, cause) => because('sync.on_page', { page, cause });

it('words a reason that holds another, also after JSON and a copy between threads', () => {
  const reason = onPage(2, notAllowed('a.example'));
  for (const copy of [reason, JSON.parse(JSON.stringify(reason)), structuredClone(reason)])
    expect(wordReason(copy)).toBe('page 2: a.example is not an allowed host; add it to allowedHosts');
});

it("uses a language's own wording where it has one, and English for the rest", () => {
  const reason = onPage(2, because('value.required'));
  expect(wordReason(reason, 'ja')).toBe('2ページ目：必須です');
  const replaced = jest.replaceProperty(CATALOGUES.ja.faults, 'value.required', undefined);
  expect(wordReason(reason, 'ja')).toBe('2ページ目：is required');
  replaced.restore();
});

it('calls a setting what its reader calls it', () => {
  expect(wordReason(onPage(2, notAllowed('a.example')), 'en', (key) => `<${key}>`)).toBe(
    'page 2: a.example is not an allowed host; add it to <allowedHosts>',
  );
});

it('keeps the message of a fault that has no reason, or one from a later version', () => {
  expect(reword({ message: 'As stored' }, 'ja')).toBe('As stored');
  expect(reword({ message: 'As sent', reason: { code: 'later.fault', params: {} } }, 'ja')).toBe('As sent');
});

it('shows the code of a fault that only a later version knows', () => {
  expect(wordReason({ code: 'later.fault', params: {} })).toBe('later.fault');
});

it('gives the parameters only of the code that is asked for', () => {
  expect(paramsIf('host.not_allowed', notAllowed('a.example'))).toEqual({ host: 'a.example' });
  expect(paramsIf('host.not_public', notAllowed('a.example'))).toBeUndefined();
});

it('starts each code with the name of its file, so that no two files define the same one', () => {
  for (const file of readdirSync(join(__dirname, 'faults'))) {
    const [codes] = Object.values(jest.requireActual(`./faults/${file}`));
    const prefixes = new Set(Object.keys(codes).map((code) => code.split('.')[0].replaceAll('_', '-')));
    expect([...prefixes]).toEqual([file.replace('.ts', '')]);
  }
});

describe('a masked reason', () => {
  const hiding = (credential) => (text) => text.replaceAll(credential, '***');

  it('keeps its codes, and loses the credential at every depth', () => {
    const reason = because('general.several', { causes: [onPage(2, notAllowed('s3cret.example'))] });
    expect(maskReason(reason, hiding('s3cret'))).toEqual(
      because('general.several', { causes: [onPage(2, notAllowed('***.example'))] }),
    );
  });

  it.each([
    ['is a number', '4711', 'page ***: oops'],
    ['reaches across parameters', '11: oo', 'page 47***ps'],
  ])('keeps only its masked text where the credential %s', (_, credential, text) => {
    expect(maskReason(onPage(4711, quoted('oops')), hiding(credential))).toEqual(quoted(text));
  });
});
