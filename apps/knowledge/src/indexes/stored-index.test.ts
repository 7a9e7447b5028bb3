import { Pace } from '@wakil/background';
import { parseJson } from '@wakil/json';
import { isDeepStrictEqual } from 'node:util';
import { SegmentBuilder } from '../keywords/segment-builder';
import { indexOf } from '../testing/index-of';
import { useStore } from '../testing/store';
import { addPiece, emptySegment, piecesOfSegment } from './segment-pieces';
import { StoredIndex } from './stored-index';

const store = useStore();
const TEXTS = Array.from({ length: 4000 }, (_, key) => `kettles lot${key % 50}`);
const keys = (from: number, to: number) => Array.from({ length: to - from }, (_, place) => from + place);
const stored = (visibility = '{}') =>
  new StoredIndex(store.db, { key: 1, visibility }, new AbortController().signal);
const sizes = async () => (await stored().load()).map((segment) => segment.keys.length);

beforeEach(() =>
  store.db.rows(
    `DELETE FROM knowledge.sources; INSERT INTO knowledge.sources (key, id, definition) VALUES (1, 's', '{}')`,
  ),
);

test('a segment of many pieces comes back as it was, with every digit of a long number', async () => {
  const builder = new SegmentBuilder(new Pace());
  const fields: any = parseJson('{"serial": 9123456789012345677, "tags": ["a\\nb", true], "none": null}');
  const words = (key: number) =>
    keys(key, key + 500)
      .map((word) => `w${word}`)
      .join(' ');
  for (const key of keys(0, 1100))
    await builder.add(key, { title: '送料 kettles', text: words(key * 20), fields }, fields);
  const [segment, again] = [await builder.finish(), emptySegment()];
  for (const piece of piecesOfSegment(segment)) addPiece(again, piece);
  expect(segment.passages.length).toBeGreaterThan(500_000);
  expect(isDeepStrictEqual(again, segment)).toBe(true);
});

test('after a start, only the records that are newer than the stored index are read', async () => {
  const first = await indexOf(TEXTS, keys(0, 1500));
  await stored().save(first);
  await stored().save(await indexOf(TEXTS, keys(1, 1502), first));
  const read: number[] = [];
  const previous = (await stored().load()).map((segment) => ({ segment }));
  await indexOf(TEXTS, keys(1, 1502), previous, read);
  expect(read).toEqual([1500, 1501]);
});

test('a large change is stored, and what is mostly replaced is deleted', async () => {
  const first = await indexOf(TEXTS, keys(0, 1500));
  await stored().save(first);
  await stored().save(await indexOf(TEXTS, keys(0, 2600), first));
  expect(await sizes()).toEqual([1500, 1100]);
  await stored().save(await indexOf(TEXTS, keys(3990, 4000)));
  expect(await store.values('SELECT piece FROM knowledge.segment_pieces')).toEqual([]);
});

test('an index of other shown fields is not used', async () => {
  await stored().save(await indexOf(TEXTS));
  expect(await stored('{"show":[]}').load()).toEqual([]);
});

test.each([
  'DELETE FROM knowledge.segment_pieces WHERE piece = 2',
  'DELETE FROM knowledge.segment_pieces WHERE is_last',
  `UPDATE knowledge.segment_pieces SET bytes = 'damaged' WHERE piece = 3`,
])('it is not used, and is stored again, after %s', async (sql) => {
  const index = await indexOf(TEXTS);
  await stored().save(index);
  await store.db.rows(sql);
  expect(await sizes()).toEqual([]);
  await stored().save(index);
  expect(await sizes()).toEqual([4000]);
});
