import { indexOf } from '../testing/index-of';
import { rankRecords, type Searched } from './rank-records';
import { Synonyms } from './synonyms';

const OTHERS = ['Opening hours of the shop', 'Jam buka toko', '営業時間のご案内'];

async function hits(query: string, texts: string[], more: Partial<Searched> = {}) {
  const all = [...texts, ...OTHERS];
  const matches = rankRecords([{ id: 's', index: await indexOf(all), ...more }], query, 10);
  return matches.map(({ key, score }) => ({ text: all[key], score }));
}
const found = async (...asked: Parameters<typeof hits>) => (await hits(...asked)).map(({ text }) => text);

test.each([
  ['garnsi', 'Garansi resmi'],
  ['samsng', 'Samsung'],
  ['kettel', 'Kettle'],
  ['ketttle', 'Kettle'],
  ['jettle', 'Kettle'],
  ['chir', 'Chair'],
  ['BLUE KETTEL', 'Kettle'],
  ['ongkir brp?', 'Biaya pengiriman'],
  ['ongkirnya', 'Ongkir ke Jawa'],
  ['ongkos kirim', 'Gratis ongkir'],
  ['paket blm nyampe', 'Kiriman belum sampai'],
  ['brgnya', 'Barang rusak'],
  ['lamaaa', 'Terlalu lama'],
  ['ngecek', 'Cek resi'],
  ['gabisa', 'Tidak bisa masuk'],
  ['高島屋', '髙島屋'],
  ['渡邊', '渡辺商店'],
  ['山﨑', '山崎'],
  ['葛\u{e0100}飾', '葛飾区'],
  ['nova', 'Nova™'],
  ['s24', 'S24+'],
])('%s finds %s', async (query, text) => {
  expect(await found(query, [text])).toEqual([text]);
});

test.each([
  ['A1001', 'A1002'],
  ['12345', '12346'],
  ['kettel-100', 'kettle-200'],
  ['kode HEMAT', 'HEBAT'],
  ['user_nmae', 'names'],
  ['sixty', 'sixth'],
  ['cart', 'card'],
  ['sell', 'shell'],
])('%s is not corrected to %s', async (query, text) => {
  expect(await found(query, [text])).toEqual([]);
});

test('a word that a record has is not corrected, until that record is gone', async () => {
  const texts = ['barking', 'backing', 'backing'];
  expect(await found('barking', texts)).toEqual(['barking']);
  const index = await indexOf(texts, [1, 2], await indexOf(texts));
  expect(rankRecords([{ id: 's', index }], 'barking', 5).map(({ key }) => key)).toEqual([1, 2]);
});

test('a corrected word scores less than the right one', async () => {
  const [[slip], [right]] = [await hits('kettel', ['Kettle']), await hits('kettle', ['Kettle'])];
  expect(slip.score).toBeLessThan(right.score);
});

test.each([[['Nova S24', 'Nova S24+']], [['C', 'C++', 'C#']], [['H&M', 'M H']]])(
  'among %j, the one that was typed is first',
  async (names) => {
    for (const texts of [names, names.toReversed()])
      for (const name of names.filter((one) => one !== 'M H'))
        expect((await found(name, texts))[0]).toBe(name);
  },
);

test('an English source is not read as Indonesian chat', async () => {
  expect(await found('no', ['nomor'], { language: 'en' })).toEqual([]);
});

describe('synonyms', () => {
  const synonyms = new Synonyms(['sofa, Couch', 'kulkas, lemari es', 'スマホ、携帯電話', '!, ?']);

  test.each([
    ['couches', 'A red sofa'],
    ['sofa', 'Couches'],
    ['kulkasnya', 'Lemari es dua pintu'],
    ['lemari es', 'Kulkas'],
    ['スマホ', '携帯電話の修理'],
    ['携帯電話を', 'スマホケース'],
  ])('%s finds %s', async (query, text) => {
    expect(await found(query, [text], { synonyms })).toEqual([text]);
  });

  test('a part of a phrase is no synonym', async () => {
    expect(await found('kulkas', ['Lemari baju'], { synonyms })).toEqual([]);
    expect(await found('lemari', ['Kulkas'], { synonyms })).toEqual([]);
  });

  test('the word that was typed comes first', async () => {
    expect(await found('couch', ['sofa', 'couch'], { synonyms })).toEqual(['couch', 'sofa']);
  });

  test('they hold only in their own source', async () => {
    const index = await indexOf(['sofa']);
    const matches = rankRecords(
      [
        { id: 'without', index },
        { id: 'with', index, synonyms },
      ],
      'couch',
      5,
    );
    expect(matches.map(({ sourceId }) => sourceId)).toEqual(['with']);
  });
});
