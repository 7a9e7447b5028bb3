import { parseJson } from '@wakil/json';
import { compileText } from './text-template';

const variables =
  parseJson(`{"order": {"total": 450000, "price": 19.999, "item": "{{ order.total }}", "note": null,
  "id": 12345678901234567890123, "text": "150000.50", "at": "2027-01-31T18:30:00Z", "day": "2027-01-31",
  "items": [{"name": "Kettle", "price": 0.1}, {"name": "Mug", "price": 0.2}], "tags": ["a", 1]}}`) as object;
const ZONES = { en: 'America/New_York', id: 'Asia/Jakarta', ja: 'Asia/Tokyo' };
const compile = (source, language = 'en') =>
  compileText(source, { language, timeZone: ZONES[language] } as any);
const faultOf = (work) => {
  try {
    return work();
  } catch (error) {
    return error.reason.code.replace('expression.', '');
  }
};

it.each([
  ['id', "{{ order.total | money: 'IDR' }} {{ order.text | money: 'IDR' }}", 'Rp 450.000 Rp 150.000,50'],
  ['en', "{{ order.total | money: 'USD' }} {{ order.price | money: 'usd' }}", '$450,000.00 $19.999'],
  ['ja', "{{ order.total | money: 'JPY' }}", '￥450,000'],
  [
    'en',
    '{{ order.id }} {{ order.id | plus: 1 | number }}',
    '12345678901234567890123 12,345,678,901,234,567,890,124',
  ],
  ['id', '{{ order.price | number: 2 }} {{ order.total | divided_by: 4 | number }}', '20,00 112.500'],
  ['ja', '{{ order.at | datetime }} {{ order.day | date }}', '2027年2月1日 3:30 2027年1月31日'],
  ['en', '{{ order.day | date }}, {{ order.at | time }}', 'January 31, 2027, 1:30 PM'],
  ['en', "{{ order.items | map: 'price' | sum }} {{order.items[1].name}} {{ order.tags }}", '0.3 Mug a, 1'],
  ['en', '{% for item in order.items %}{{ item.name }};{% endfor %}', 'Kettle;Mug;'],
  ['en', '{% if order.gift %}gift{% elsif order.text > 100 %}large{% endif %}', 'large'],
  ['en', "{{ order.note | default: 'none' }} {{ order.gift | default: 'none' }}", 'none none'],
  ['en', '{{ order.item }}', '{{ order.total }}'],
])('fills in %s: %s', (language, source, text) =>
  expect(compile(source, language).text(variables)).toBe(text),
);

it.each([
  ['{{ order.gift }}', 'missing'],
  ['{{ order.note }}', 'wrong_kind'],
  ['{{ order.items }}', 'wrong_kind'],
  ['{{ order.constructor }}', 'missing'],
  ["{{ order.item | money: 'IDR' }}", 'not_number'],
  ['{% if order.note > 1 %}x{% endif %}', 'not_number'],
  ['{% for a in (1..9999) %}{% for b in (1..9999) %}x{% endfor %}{% endfor %}', 'text_too_long'],
  ['{% for a in (1..9999999999) %}{% endfor %}', 'text_too_long'],
])('shows no blank and no JSON for %s', (source, code) =>
  expect(faultOf(() => compile(source).text(variables))).toBe(code),
);

it.each([
  ['{{ order.total | mony }}', 'unknown_filter'],
  ['{{ order.total', 'text_unclosed'],
  ['{{ order total }}', 'text_syntax'],
  ['{{ order.items[*].name }}', 'no_wildcard'],
  ["{% include 'package.json' %}", 'text_syntax'],
  ['{{ order | json }}', 'unknown_filter'],
  ['{% if order %}{{ order.total | money }}{% endif %}', 'filter_arguments'],
  ["{{ order.at | date: '%Y' }}", 'filter_arguments'],
  ["{{ order.total | money: 'Rp' }}", 'not_currency'],
])('refuses to compile %s', (source, code) => expect(faultOf(() => compile(source))).toBe(code));

it('gives a lone variable with its own type', () => {
  const values = ['{{order.total}}', '{{ order.tags }}', '{{order.gift}}', '#{{order.total}}'];
  expect(values.map((source) => compile(source).value(variables))).toEqual([
    450000,
    ['a', 1],
    null,
    '#450000',
  ]);
  expect(compile('{{order.id}}').value(variables)).toBe((variables as any).order.id);
});

it('names what it reads, and not its own variables', () => {
  const { reads } = compile(
    '{% for item in order.items %}{{ item.name }}{{ forloop.index }}{% endfor %}{{ args.to }}',
  );
  expect(reads).toEqual([
    ['order', 'items'],
    ['args', 'to'],
  ]);
});
