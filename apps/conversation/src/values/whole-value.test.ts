import fc from 'fast-check';
import { fold, holdsWhole } from './whole-value';

const holds = (text: string, value: string) => holdsWhole(fold(text), fold(value));

it.each([
  ['Where is order A1001?', 'A1001'],
  ['it is a1001.', 'A1001'],
  ['注文Ａ１００１はどこですか', 'A1001'],
  ['注文番号はAー1001です', 'A-1001'],
  ['order #1001, please', '1001'],
  ['no.A1001', 'A1001'],
  ['A1001nya mana?', 'A1001'],
  ['A1001,A1002', 'A1002'],
  ['1001,1002', '1001'],
  ['**A1001** or _B7_', 'B7'],
  ['https://shop.example/orders/1001?x=1', '1001'],
  ['INV/2027/001', 'inv/2027/001'],
  ['ORD\u20111001\u200b', 'ORD-1001'],
  ['rekening 1234 5678 90 ya', '1234567890'],
  ['123.456.7890', '1234567890'],
  ['1234567890', '1234-567-890'],
  ['My email is ana_putri_1905@mail.example.', 'ana_putri_1905'],
  ['Call (415) 555-0123', '4155550123'],
  ['+62 812-3456-7890', '+6281234567890'],
  ['03(1234)5678', '03-1234-5678'],
  ['booking ZFA04Y.Thanks', 'ZFA04Y'],
  ['my order.A1001--where', 'A1001'],
  ['101,102', '102'],
  ['1001/1002', '1001'],
  ['/customers/77/1001', '1001'],
  ['№1001', '1001'],
  ['A1001ku', 'A1001'],
  ['A1001은', 'A1001'],
  ['ออเดอร์A1001อยู่ไหน', 'A1001'],
  ['東京店の在庫', '東京店'],
  ['ana.putri@mail.example', 'Ana.Putri@mail.example'],
])('%s holds %s', (text, value) => expect(holds(text, value)).toBe(true));

it.each([
  ['A1001', 'A100'],
  ['A1001', '1001'],
  ['注文Ａ１００１', '1001'],
  ['ORD-1001', '1001'],
  ['ORD-1001', 'ORD'],
  ['credit_card_7447', '7447'],
  ['my 7447 card', 'credit_card_7447'],
  ['12.50', '12'],
  ['12.50', '50'],
  ['12.50', '1250'],
  ['Rp 1,500,000', '500'],
  ['2027-01-02', '2027'],
  ['at 06:30', '30'],
  ['INV/2027/001', '001'],
  ['ana.putri@mail.example', 'ana'],
  ['ana.putri@mail.example', 'putri'],
  ['1234 5678 9012', '12345678'],
  ['orders 1 and 2', '12'],
  ['café', 'caf'],
  ['A1001', 'A1.01'],
  ['A1001', '.*'],
])('%s does not hold %s', (text, value) => expect(holds(text, value)).toBe(false));

it('finds an id in a sentence, and no part of it', () =>
  fc.assert(
    fc.property(fc.stringMatching(/^[A-Z0-9]{2,6}([-_][A-Z0-9]{2,6}){0,2}$/), fc.nat(), (id, seed) => {
      const cut = 1 + (seed % (id.length - 1));
      const found = [id, id.slice(0, cut), id.slice(cut)].map((value) => holds(`それは「${id}」です`, value));
      expect(found).toEqual([true, false, false]);
    }),
    { seed: 1 },
  ));
