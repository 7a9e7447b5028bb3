import { cutText, passagesOf } from '../records/passages';
import { indexOf } from '../testing/index-of';
import type { KeywordIndex } from './keyword-index';
import { rankRecords } from './rank-records';

const search = (index: KeywordIndex, query: string, topK = 10) =>
  rankRecords([{ id: 's', index }], query, topK);
const OTHERS = ['Opening hours of the shop', 'Jam buka toko', '営業時間のご案内'];

test.each([
  ['送料', '全国どこでも送料無料です'],
  ['送料', '配送料金'],
  ['茶', '静岡の緑茶'],
  ['りんご', '青森のリンゴ'],
  ['ｶﾒﾗ', 'デジタルカメラ'],
  ['サーバ', 'サーバーの設定'],
  ['ＵＳＢ', 'usbケーブル'],
  ['kirim', 'Biaya pengiriman'],
  ['pembayaran', 'Bisa dibayar nanti'],
  ['menukar', 'Penukaran barang'],
  ['returning', 'Free returns'],
  ['cafe', 'Café'],
  ['ab1200x', 'Model AB-1200-X'],
  [`kid's size: "M"?`, 'Sizes for kids'],
])('%s finds %s', async (query, text) => {
  expect(search(await indexOf([...OTHERS, text]), query)[0]?.key).toBe(3);
});

test('the exact SKU comes before one with the same parts', async () => {
  expect(search(await indexOf(['TS-02-01', 'TS-01-02']), 'ts-01-02').map(({ key }) => key)).toEqual([1, 0]);
});

test('a score tells how much of the query is matched, even for the best hit', async () => {
  const index = await indexOf([...OTHERS, 'Free returns within thirty days']);
  expect(search(index, 'free returns')[0].score).toBeGreaterThan(0.6);
  expect(search(index, 'free returns')[0].score).toBeLessThan(1);
  expect(search(index, 'free parking near airport terminal')[0].score).toBeLessThan(0.3);
  expect([search(index, 'parking'), search(index, '?*')]).toEqual([[], []]);
});

test('a long record is one hit, at its best passage', async () => {
  const text = `${'Nothing about a warranty here. '.repeat(200)}The battery warranty is two years.`;
  const hits = search(await indexOf([text]), 'battery warranty');
  expect(hits).toHaveLength(1);
  expect(passagesOf(text)[hits[0].passage]).toContain('battery');
});

test('cutting a text loses no character and splits none', () => {
  const pieces = cutText('𠮷'.repeat(100), 15);
  expect(pieces.join('')).toBe('𠮷'.repeat(100));
  expect(pieces.every((piece) => piece.isWellFormed() && piece.length <= 15)).toBe(true);
});

test('only new records are read, and after many changes the ranking is that of a fresh index', async () => {
  const texts = Array.from({ length: 140 }, (_, key) => `tea ${'leaf '.repeat(key % 7)} lot${key % 5}`);
  const keysAt = (round: number) => Array.from({ length: 100 }, (_, place) => place + round);
  const first = await indexOf(texts, keysAt(0));
  const before = search(first, 'leaf lot3');
  const read: number[] = [];
  let index = await indexOf(texts, keysAt(1), first, read);
  expect(read).toEqual([100]);
  for (let round = 2; round <= 40; round++) index = await indexOf(texts, keysAt(round), index);
  expect(index.length).toBeLessThanOrEqual(12);
  expect(search(index, 'leaf lot3')).toEqual(search(await indexOf(texts, keysAt(40)), 'leaf lot3'));
  expect(search(index, 'leaf lot3')).toEqual(search(index, 'leaf lot3', 100).slice(0, 10));
  expect(search(first, 'leaf lot3')).toEqual(before);
});
