import { ACTION_ID } from '@wakil/contracts';
import { idFrom } from './id-from';
import { isMistypedJson, readLoosely, showLoosely } from './loose-json';
import { mapOf, type Pair, pairsOf } from './pairs';

it.each([
  '1.10',
  '10.000',
  '007',
  '1e3',
  '-0',
  '1.5',
  '12345678901234567890',
  'Too big, wrong size',
  '"200"',
])('shows %s again as it was typed', (text) => expect(showLoosely(readLoosely(text))).toBe(text));

it('reads a plain number as a number', () => expect(readLoosely('1.5')).toBe(1.5));

it.each([
  ['{"status": shipped}', true],
  ["[{'a': 1}]", true],
  ['{"a": 1}', false],
  ['{{order.text}}', false],
  ['[urgent] Call back', false],
])('takes %s for mistyped JSON: %s', (text, isMistyped) =>
  expect(isMistypedJson(readLoosely(text))).toBe(isMistyped),
);

it('keeps each row of a repeated name', () => {
  const pairs: Pair[] = [
    ['A', '1'],
    ['A', '2'],
    ['A', '3'],
  ];
  expect(pairsOf(mapOf(pairs))).toEqual(pairs);
});

it('gives each name an id of its own', () => {
  const ids = ['注文の確認', '注文の取消', 'API照会', 'API取消', '3D Secure', '★', 'あ'.repeat(200)].map(
    (name) => idFrom(name, 'action'),
  );
  for (const id of ids) expect(id).toMatch(ACTION_ID.pattern);
  expect(new Set(ids).size).toBe(ids.length);
  expect(idFrom('Café ＡＢＣ', 'agent')).toBe('cafe-abc');
});
