import { parseJson } from '@wakil/json';
import fc from 'fast-check';
import { Budget } from '../budget';
import { compileExpression } from './expression';

const variables = {
  ...(parseJson(`{
    "order": {"total": 450000, "price": 19.99, "status": "delivered", "blocked": "true", "note": null, "day": "2027-01-31",
      "id": 12345678901234567890123, "items": [{"price": 0.1, "sku": "a"}, {"price": 0.2, "sku": "b"}], "text": "150000.50"},
    "args": {"count": 3, "id": 12345678901234567890124, "pin": "marker-pin"}}`) as object),
  now: new Date('2027-02-01T00:00:00Z'),
};
const valueOf = (source, given: object = variables) =>
  compileExpression(source, 'Asia/Jakarta', 'value').value(given, new Budget());
const faultOf = (work) => {
  try {
    return work();
  } catch (error) {
    return error.reason.code.replace('expression.', '');
  }
};

it.each([
  'order.total > 100 && order.total == 450000 && order.total / 4 == 112500 && args.count % 2 == 1',
  'order.price * args.count == 59.97 && 5 / 2 == 2.5 && -args.count < 0 && 1000000.1 - 1000000 == 0.1',
  'order.items.map(item, item.price).sum() == 0.3 && size(order.items) == 2 && order.items.size() < args.count',
  'order.id != args.id && order.id + 1 == args.id && order.id < args.id',
  "string(order.id) == '12345678901234567890123' && 0.12345678901234567891 > 0.1234567890123456789",
  'double(order.text) == 150000.5 && int(order.price) == 19',
  "order.status in ['shipped', 'delivered'] && args.count in [1, 3] && 'total' in order && !('toString' in order)",
  'order.note == null && order.status != null && has(order.total) && !has(order.gift)',
  "now - timestamp(order.day) == duration('1d7h') && timestamp('2027-02-01 07:00') == now",
  "timestamp('2027-02-01T09:00:00.000000+0900') == now && timestamp(1801440000) == now",
  "now.getHours('Asia/Tokyo') == 9 && now + duration('30d') > now",
  "order.status.matches('^del') && order.status.startsWith('del') && order.status.substring(1 + 1) == 'livered'",
  "order.status.contains(order.day.split('-')[0].contains('27') ? 'live' : '') && order.status.indexOf('e', 2) == 5",
  "order.items.exists(i, i.sku == 'b') && order.items.filter(i, i.price > 0.1)[0].sku == 'b'",
  "order.items.all(i, has(i.sku)) && order.items.map(i, i.sku).join('+') == 'a+b'",
  "cel.bind(order, order.total, order > 1) && {'a': 1, 'b': 2}[order.items[1].sku] == 2",
  '(args.count > 2 ? 1 : 0.5) == 1 && [1, 2] + [3] == [1, 2, args.count] && type(order.status) == string',
  '(1 + 2) * 3 == 9 && 10 - (3 - 1) == 8 && !(true && false) // a comment',
])('holds: %s', (source) => expect(valueOf(source)).toBe(true));

it.each([
  ['order.blocked != true', 'mismatch'],
  ["!(order.total in ['450000'])", 'mismatch'],
  ['order.text > 100', 'mismatch'],
  ['order.note < 5', 'mismatch'],
  ["order.gift != 'yes'", 'missing'],
  ['order[args.pin] == 1', 'missing_item'],
  ['order.total.all(x, false)', 'wrong_kind'],
  ['order.total / (args.count - 3) > 0', 'division_by_zero'],
  ["timestamp('2027-02-30') < now", 'not_time'],
  ["double('1,500') > 1", 'not_number'],
])('cannot evaluate %s', (source, code) => expect(faultOf(() => valueOf(source))).toBe(code));

it.each([
  'order[args.pin]',
  'bool(args.pin)',
  'duration(args.pin)',
  'args.pin + 1',
  'args.pin.substring(99)',
])('quotes no value in the error of %s', (source) => expect(() => valueOf(source)).toThrow(/^(?!.*marker)/s));

it.each([
  ['order.total >', 'unfinished'],
  ["order.status == 'x", 'unfinished'],
  ['(order.total > 1', 'unfinished'],
  ["order.status = 'x'", 'syntax'],
  ['order.status == ‘x’', 'curly_quotes'],
  ['order.total + 1', 'not_a_condition'],
  ["'yes'", 'not_a_condition'],
  ['order.status.shout()', 'ill_typed'],
  ["_compare('<', 1, 2)", 'unknown_function'],
  ["order.status.matches('(?=a)')", 'bad_pattern'],
  ["duration('a month') > duration('1d')", 'not_duration'],
])('refuses to compile %s', (source, code) =>
  expect(faultOf(() => compileExpression(source, 'UTC', 'boolean'))).toBe(code),
);

it('names what it reads, and not the variables of its loops', () => {
  const { reads } = compileExpression(
    "order.items.all(i, i.price < args['max']) && order.items[0].sku != ''",
    'UTC',
    'boolean',
  );
  expect(reads).toEqual([
    ['order', 'items'],
    ['args', 'max'],
    ['order', 'items', 0, 'sku'],
  ]);
});

describe('the bound on cost', () => {
  const large = {
    many: Array.from({ length: 5000 }, (_, n) => n),
    text: 'a'.repeat(1_000_000),
    wide: Object.fromEntries(Array.from({ length: 100 }, (_, n) => [`k${n}`, n])),
  };
  const doubled = (start, twice) =>
    Array.from({ length: 40 })
      .reduce((inner) => `cel.bind(x, ${twice}, ${inner})`, 'x == x')
      .replace(/^/, `cel.bind(x, ${start}, `) + ')';

  it.each([
    'many.all(a, many.all(b, a + b >= 0))',
    'many.exists(a, many.exists(b, many.exists(c, false))) || true',
    'many.all(a, a in many)',
    "many.all(a, !text.contains('b'))",
    "many.map(a, 'x').join(text) != ''",
    "many.all(a, text.matches('a*b') || true)",
    "text.contains(text.substring(0, 200) + 'b')",
    'many.all(a, a.missing)',
    "many.all(a, a > 'text' || true)",
    'many.all(a, 1e99 % 7e-99 >= 0)',
    'many.all(a, size([wide]) == 1)',
    doubled('text', 'x + x'),
    doubled('[1]', '[x, x]'),
  ])('stops %s', (source) => expect(faultOf(() => valueOf(source, large))).toBe('too_costly'));

  it('does not list the members of an object that it only passes on', () => {
    const ownKeys = jest.fn(Reflect.ownKeys);
    const given = { wide: new Proxy({ a: 1 }, { ownKeys }) };
    expect(
      valueOf(
        "'a' in wide && wide != null && (true ? wide : {}).a == 1 && (wide || wide < 1 || true)",
        given,
      ),
    ).toBe(true);
    expect(ownKeys).not.toHaveBeenCalled();
  });

  it('lets a rule go through a long list', () => {
    expect(valueOf('many.all(a, a >= 0 && a < size(many)) && many.sum() == 12497500', large)).toBe(true);
  });
});

it('adds and compares amounts as their cents do', () => {
  const rule = compileExpression('a + b - c >= 0', 'UTC', 'boolean');
  const cents = fc.integer({ min: 0, max: 1e12 });
  fc.assert(
    fc.property(cents, cents, fc.integer({ min: -1, max: 1 }), (a, b, more) => {
      const amounts = { a: a / 100, b: b / 100, c: (a + b + more) / 100 };
      expect(rule.holds(amounts, new Budget())).toBe(more <= 0);
    }),
    { seed: 20 },
  );
});
