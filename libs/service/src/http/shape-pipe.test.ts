import { AnyObject, Flag, Text, Whole } from '@wakil/contracts';
import { parseJson, stringifyJson } from '@wakil/json';
import { ShapePipe } from './shape-pipe';

class Search {
  @Text({ optional: true }) words;
  @Whole({ optional: true, min: 1 }) limit;
  @Flag({ optional: true }) isExact;
  @AnyObject({ optional: true }) args;
}

const read = (type, value) => new ShapePipe().transform(value, { type, metatype: Search });

it('passes open values on with every digit and every member', async () => {
  const text = '{"args":{"id":12345678901234567890123,"constructor":"Acme","prototype":{"__proto__":1}}}';
  const search = await read('body', parseJson(text));
  expect(search).toBeInstanceOf(Search);
  expect(stringifyJson(search)).toBe(text);
});

it('reads numbers and flags from a query, but not from texts in a body', async () => {
  const given = { words: '5', limit: '5', isExact: 'true' };
  expect(await read('query', given)).toEqual({ words: '5', limit: 5, isExact: true });
  await expect(read('body', given)).rejects.toMatchObject({
    code: 'invalid_request',
    faults: [
      { path: 'limit', message: 'must be a whole number' },
      { path: 'isExact', message: 'must be true or false' },
    ],
  });
});

it('takes no body for an empty one', async () => {
  expect(await read('body', undefined)).toEqual({});
});

it.each([null, [], 'text', 5])('refuses the body %j', async (body) => {
  await expect(read('body', body)).rejects.toThrow('The body must be a JSON object');
});
