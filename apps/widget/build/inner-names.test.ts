import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { INNER_NAMES } from './inner-names';

const SHAPES = [
  'agents/embed',
  'calls/arg',
  'conversations/chat',
  'problems/problem',
  'runs/page',
  'sessions/oauth-logins',
  'sessions/sessions',
];

it.each(SHAPES)('shortens no field that the widget and Wakil exchange: %s', (file) => {
  const source = readFileSync(join(__dirname, `../../../libs/contracts/src/${file}.ts`), 'utf8');
  const fields = source.replace(/\/\*[^]*?\*\//g, '').match(/\w+(?=[?!]?: )/g)!;
  expect(fields.filter((field) => INNER_NAMES.includes(field))).toEqual([]);
});
