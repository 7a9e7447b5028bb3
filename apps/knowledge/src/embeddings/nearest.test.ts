import { nearestRecords } from './nearest';
import { directionOf, sketchOf, withoutRecords } from './sketch';

let seed = 1;
const noise = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647 - 0.5;

/** As some models make them: all close together, and with no dimension below 0. */
const VECTORS = Array.from({ length: 1000 }, () => Array.from({ length: 100 }, () => 1 + noise()));
const sketches = Array.from({ length: 10 }, (_, run) =>
  sketchOf(
    VECTORS.slice(run * 100, run * 100 + 100).map((vector, place) => ({
      record: run * 100 + place,
      direction: directionOf(vector.map((value) => value * (1 + place))),
    })),
  ),
);
const near = (record: number) => VECTORS[record].map((value) => value + noise() / 2);

test('the nearest record is among the candidates, whatever the length of its vector', async () => {
  for (let record = 0; record < 1000; record += 37)
    expect(await nearestRecords(sketches, near(record), () => true, 80)).toContain(record);
});

test('records that may not be hits crowd out no other', async () => {
  const found = await nearestRecords(sketches, near(5), (record) => record > 997, 3);
  expect(found.sort()).toEqual([998, 999]);
});

test('taking records out of a sketch leaves the order of the others', async () => {
  const query = near(7);
  const before = await nearestRecords([sketches[0]], query, () => true, 100);
  const after = await nearestRecords([withoutRecords(sketches[0], new Set([0, 7]))], query, () => true, 100);
  expect(after).toEqual(before.filter((record) => record !== 0 && record !== 7));
});
