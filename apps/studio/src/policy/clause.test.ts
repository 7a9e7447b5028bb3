import { Budget, compileExpression } from '@wakil/expressions';
import { celPath, type Clause, fromCel, takesDays, takesList, toCel } from './clause';

let seed = 20;
const below = (bound: number) => (seed = (seed * 48271) % 2147483647) % bound;
const oneOf = (items) => items[below(items.length)];
const some = (most: number, make) => Array.from({ length: 1 + below(most) }, make);

const PIECES = ['a', ' ', "'", '"', '\\', '\\n', '\n', ',', ']', ' in ', '==', '済', '😀', 'true', '7', ')'];
const text = () => some(5, () => oneOf(PIECES)).join('');
const VALUES = { text, number: () => (below(2e6) - 1e6) / oneOf([1, 100]), flag: () => below(2) === 1 };
const TESTS = ['==', '!=', '<', '<=', '>', '>=', 'in', 'notIn', 'within', 'ahead', 'exists'];
const NOW = new Date('2027-01-31T00:00:00Z');

/** A clause, variables for it, and whether it holds for them by JavaScript's own operators. */
function randomCase() {
  const test = oneOf(TESTS);
  const member = test === 'exists' ? 'total' : oneOf(['total', 'in', 'true_cost', text()]);
  const field = celPath('order', [member]);
  const caseOf = (kind, values, actual, holds, other?) => ({
    clause: { field, test, kind, values } as Clause,
    variables: { order: actual === undefined ? {} : { [member]: actual }, args: { other }, now: NOW },
    holds,
  });
  if (test === 'exists') return below(2) ? caseOf('text', [], 1, true) : caseOf('text', [], undefined, false);
  if (takesDays(test)) {
    const [days, ago] = [below(10), below(21) - 10];
    const time = new Date(+NOW - ago * 86_400_000).toISOString();
    return caseOf('number', [days], time, test === 'within' ? ago <= days : -ago >= days);
  }
  const kind = /[<>]/.test(test)
    ? 'number'
    : oneOf(takesList(test) ? ['text', 'number'] : Object.keys(VALUES));
  const values = some(takesList(test) ? 4 : 1, VALUES[kind]);
  const [a, b] = [below(2) ? oneOf(values) : VALUES[kind](), values[0]];
  const isIn = values.includes(a);
  const holds = {
    '==': isIn,
    '!=': !isIn,
    in: isIn,
    notIn: !isIn,
    '<': a < b,
    '<=': a <= b,
    '>': a > b,
    '>=': a >= b,
  }[test];
  return below(4)
    ? caseOf(kind, values, a, holds)
    : caseOf('field', ['args.other'], a, holds, takesList(test) ? values : b);
}

it('writes what the menus say as CEL that means it, and reads that back', () => {
  for (let round = 0; round < 2000; round++) {
    const { clause, variables, holds } = randomCase();
    const source = toCel(clause);
    expect(fromCel(source)).toEqual(clause);
    expect([source, compileExpression(source, 'UTC', 'boolean').holds(variables, new Budget())]).toEqual([
      source,
      holds,
    ]);
  }
});

it.each(TESTS.filter((test) => test !== 'exists'))(
  'keeps an unfinished "%s" in the menus, and unfit to publish',
  (test) => {
    const source = toCel({ field: 'order.total', test, kind: 'number', values: ['450.000'] } as Clause);
    expect(fromCel(source)).toMatchObject({ field: 'order.total', test, values: [] });
    expect(() => compileExpression(source, 'UTC', 'boolean')).toThrow();
  },
);

it.each([
  "a.b == 'x' && a.c == 'y'",
  'a.b != null',
  'a.b == 12345678901234567890',
  "a.b in ['x', 1]",
  "a.b == '\\u0041'",
  "a.b == r'x'",
  'a.b > 1 // why',
  'a.b <= a.c * 2',
  "now - timestamp(a.b) <= duration('36h')",
  'a.items.all(item, item.ok)',
])('leaves %s as CEL', (source) => expect(fromCel(source)).toBeUndefined());
