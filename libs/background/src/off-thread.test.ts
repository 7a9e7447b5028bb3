import type { parseJson } from '@wakil/json';
import { offThread } from './off-thread';

const parse = offThread<typeof parseJson>('libs/json/src/parse-json', 'parseJson');

it('runs more jobs at once than it has threads', async () => {
  expect(await Promise.all(['1', '[2]', '{"a": 3}', '"4"'].map((text) => parse(text)))).toEqual([
    1,
    [2],
    { a: 3 },
    '4',
  ]);
});

it("passes on a job's error, and takes the next job", async () => {
  await expect(parse('{')).rejects.toMatchObject({ message: expect.stringContaining('not valid JSON') });
  expect(await parse('1')).toBe(1);
});
