import fc from 'fast-check';
import { argsSchema } from './args-schema';
import { isIdName } from './id-names';
import { withDeclaredNames } from './tool-names';

const declare = (names: string[]) => names.map((name) => ({ name, type: 'string' as const, required: true }));

it('offers an argument under a name that providers take, and says what it was', () => {
  const schema = argsSchema(declare(['注文番号', '数量', 'filter[id]', 'filter_id', '3ds', 'café', 'q']));
  expect(schema.required).toEqual(['arg', 'arg_2', 'filter_id_2', 'filter_id', 'arg_3ds', 'cafe', 'q']);
  expect(schema.properties).toMatchObject({ arg_2: { description: '数量' }, q: { description: undefined } });
});

it('reads a call by either name, at any depth, and keeps what it does not know', () => {
  const lines = {
    name: 'line-items',
    type: 'array',
    items: { type: 'object', properties: declare(['品番']) },
  };
  const declared = [...declare(['a.b']), lines] as any;
  expect(withDeclaredNames(declared, { 'a.b': 1, line_items: [{ arg: 'K1' }], other: 2 })).toEqual({
    'a.b': 1,
    'line-items': [{ 品番: 'K1' }],
    other: 2,
  });
  expect(withDeclaredNames(declared, { a_b: 1, 'a.b': 2 })).toEqual({ a_b: 1, 'a.b': 2 });
});

it('gives any names back as they were', () =>
  fc.assert(
    fc.property(
      fc.uniqueArray(fc.string({ unit: 'binary', minLength: 1, maxLength: 128, size: 'medium' })),
      (names) => {
        const { required } = argsSchema(declare(names));
        for (const name of required) expect(name).toMatch(/^[A-Za-z_]\w{0,63}$/);
        const given = Object.fromEntries(required.map((name, index) => [name, index]));
        expect(withDeclaredNames(declare(names), given)).toEqual(
          Object.fromEntries(names.map((name, index) => [name, index])),
        );
      },
    ),
    { seed: 1 },
  ));

it('knows the names of ids', () => {
  const ids =
    'id ID order_id orderId orderID orderid user-ids filter[id] accountNumber account_no flight_number trackingCode sku uuid booking_ref id_pesanan nomor_rekening no_hp kodeVoucher 注文番号 商品コード 会員ID';
  const others =
    'reference paid valid width amount page_number number_of_guests country_code currencyCode postal_code id_type time_zone_id order_status sort_order refund no_cache ページ番号 郵便番号 数量';
  expect(ids.split(' ').filter((name) => !isIdName(name))).toEqual([]);
  expect(others.split(' ').filter(isIdName)).toEqual([]);
});
