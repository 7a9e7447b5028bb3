import { RouteMatcher } from './route-matcher';

const EXAMPLES = {
  en: [
    ['Where is my order?', 'Track my parcel'],
    ['I want to return an item', 'Can I get a refund?'],
  ],
  id: [
    ['Di mana pesanan saya?', 'Lacak paket'],
    ['Saya mau mengembalikan barang', 'Minta refund'],
  ],
  ja: [
    ['注文はどこですか', '荷物を追跡したい'],
    ['商品を返品したいです', '返金してください'],
  ],
};

it.each([
  ['en', 'Hi, could you please track order A1001 for me?', 0],
  ['en', 'returning these items', 1],
  ['en', 'I want to get an insurance', null],
  ['id', 'tolong lacak pesanan A1001 dong', 0],
  ['id', 'refund 100 ribu rupiah', 1],
  ['id', 'saya mau tanya jam buka', null],
  ['ja', '返品をお願いします', 1],
  ['ja', '営業時間を教えてください', null],
])('in %s, %j goes to %s', async (language: any, text, route) => {
  const routes = EXAMPLES[language].map((examples) => ({ examples }));
  expect(await new RouteMatcher().match({ text, language, routes })).toBe(route);
});
