// A condition as the menus show it, and as CEL.
import type { Steps } from '../calls/paths';

export const ORDERINGS = ['<', '<=', '>', '>='] as const;
export type Test = '==' | '!=' | (typeof ORDERINGS)[number] | 'in' | 'notIn' | 'within' | 'ahead' | 'exists';
export type Kind = 'text' | 'number' | 'flag' | 'field';
export type Value = string | number | boolean;

export interface Clause {
  /** A path, which `double()` may turn from a text into a number. */
  field: string;
  test: Test;
  /** What the values are. Days are a number. */
  kind: Kind;
  /** Any number of them for `in` and `notIn`, and else at most one. */
  values: Value[];
}

const NAME = String.raw`[A-Za-z_]\w*`;
const TEXT = String.raw`'(?:[^'\\\n\r]|\\[\\'"nr])*'|"(?:[^"\\\n\r]|\\[\\'"nr])*"`;
const NUMBER = String.raw`-?\d+(?:\.\d+)?`;
const PATH = String.raw`(?!(?:true|false|null)\b)${NAME}(?:\.${NAME}|\[(?:\d+|${TEXT})\])*`;
const FIELD = String.raw`double\(${PATH}\)|${PATH}`;
const LITERAL = `${TEXT}|${NUMBER}|true|false`;
const LIST = String.raw`\[\s*((?:${LITERAL})(?:\s*,\s*(?:${LITERAL}))*)\s*\]`;
const DAYS = String.raw`duration\(['"](\d{0,9})d['"]\)`;
const KEYWORDS = ['in', 'true', 'false', 'null'];
/** A number's input would round one with more. */
const MAX_DIGITS = 15;

const whole = (pattern: string) => new RegExp(String.raw`^\s*(?:${pattern})\s*$`);

/** Each gives the field and what it is compared with. An unfinished condition lacks the second. */
const FORMS: [Test, RegExp][] = [
  ...(['==', '!=', ...ORDERINGS] as const).map((test): [Test, RegExp] => [
    test,
    whole(String.raw`(${FIELD})\s*${test}\s*(${LITERAL}|${FIELD})?`),
  ]),
  ['in', whole(String.raw`(${FIELD})\s+in(?:\s*${LIST}|\s+(${PATH}))?`)],
  ['notIn', whole(String.raw`!\((${FIELD})\s+in(?:\s*${LIST}|\s+(${PATH}))?\s*\)`)],
  ['within', whole(String.raw`now\s*-\s*timestamp\((${PATH})\)\s*<=\s*${DAYS}`)],
  ['ahead', whole(String.raw`timestamp\((${PATH})\)\s*-\s*now\s*>=\s*${DAYS}`)],
  ['exists', whole(String.raw`has\((${PATH})\)`)],
];

export const BLANK: Clause = { field: '', test: '==', kind: 'text', values: [] };
export const takesList = (test: Test) => test === 'in' || test === 'notIn';
export const takesDays = (test: Test) => test === 'within' || test === 'ahead';

const quote = (text: string) =>
  `'${text.replace(/[\\']/g, '\\$&').replaceAll('\n', '\\n').replaceAll('\r', '\\r')}'`;

const unquote = (literal: string) =>
  literal.slice(1, -1).replace(/\\(.)/g, (_, mark: string) => ({ n: '\n', r: '\r' })[mark] ?? mark);

const digitsOf = (value: number) =>
  value.toLocaleString('en', { useGrouping: false, maximumFractionDigits: 20 });

/** The path from a variable to a value inside it. */
export const celPath = (variable: string, steps: Steps): string =>
  steps.reduce<string>((path, step) => {
    if (typeof step === 'number') return `${path}[${step}]`;
    const isPlain = new RegExp(`^${NAME}$`).test(step) && !KEYWORDS.includes(step);
    return isPlain ? `${path}.${step}` : `${path}[${quote(step)}]`;
  }, variable);

/** Empty while a value is missing or is no number, so that an unfinished rule cannot be published. */
function operandOf({ test, kind, values }: Clause): string {
  if (!values.length || (kind === 'number' && values.some((value) => typeof value !== 'number'))) return '';
  const written = values
    .map((value) => {
      if (typeof value === 'number') return digitsOf(value);
      return kind === 'text' ? quote(String(value)) : String(value);
    })
    .join(', ');
  return takesList(test) && kind !== 'field' ? `[${written}]` : written;
}

export function toCel(clause: Clause): string {
  const { field, test } = clause;
  const operand = operandOf(clause);
  if (!field) return '';
  if (test === 'exists') return `has(${field})`;
  if (test === 'within') return `now - timestamp(${field}) <= duration('${operand}d')`;
  if (test === 'ahead') return `timestamp(${field}) - now >= duration('${operand}d')`;
  return test === 'notIn' ? `!(${field} in ${operand})` : `${field} ${test} ${operand}`.trimEnd();
}

function valueOf(written: string): [Kind, Value] | undefined {
  if (/^['"]/.test(written)) return ['text', unquote(written)];
  if (written === 'true' || written === 'false') return ['flag', written === 'true'];
  if (!whole(NUMBER).test(written)) return ['field', written];
  return written.replace(/\D/g, '').length > MAX_DIGITS ? undefined : ['number', Number(written)];
}

/** Undefined for a condition that the menus cannot show. */
export function fromCel(source: string): Clause | undefined {
  if (!source.trim()) return BLANK;
  for (const [test, form] of FORMS) {
    const [isMatch, field = '', operand, listField] = form.exec(source) ?? [];
    if (!isMatch) continue;
    const one = operand ?? listField;
    const written = takesList(test) && operand ? operand.match(new RegExp(LITERAL, 'g')) : one ? [one] : [];
    const found = (written ?? []).map(valueOf);
    const kind = found[0]?.[0] ?? (takesDays(test) ? 'number' : 'text');
    if (found.some((value) => value?.[0] !== kind) || (kind === 'flag' && takesList(test))) return undefined;
    return { field, test, kind, values: found.flatMap((value) => value?.[1] ?? []) };
  }
  return undefined;
}
