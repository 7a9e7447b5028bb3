// The typed value that a question expects.
import type { Json } from '@wakil/json';
import { because, type Reason } from '@wakil/phrases';
import {
  datesIn,
  emailsIn,
  isQualified,
  numbersIn,
  phonesIn,
  plainForms,
  readDate,
  readEmail,
  type Reading,
  readPhone,
  readTypedNumber,
  regionOf,
} from '@wakil/typed';
import type { Fields, Values } from '../definition/fields';
import type { AnswerNotice, NodeTurn } from '../definition/turn';

export const EXPECTING_FIELDS = {
  expects: { kind: 'option', optional: true, options: ['number', 'date', 'phone', 'email', 'secret'] },
  min: { kind: 'bound', optional: true, description: 'The least number, or the earliest day, like `today`' },
  max: {
    kind: 'bound',
    optional: true,
    description: 'The greatest number, or the latest day, like `in 30 days`',
  },
  region: {
    kind: 'plain',
    optional: true,
    maxLength: 2,
    description: "A phone number's country. By the agent's language unless given",
  },
  pattern: {
    kind: 'pattern',
    optional: true,
    description: 'A regular expression that the answer must match',
  },
} as const satisfies Fields;

type Expecting = Values<typeof EXPECTING_FIELDS, 'declared'>;

export type Answer = { value: Json } | { notice: AnswerNotice; detail?: string };

const NOTICES = {
  number: { invalid: 'notANumber', ambiguous: 'unclearNumber', below: 'tooLow', above: 'tooHigh' },
  date: { invalid: 'notADate', ambiguous: 'unclearDate', below: 'tooEarly', above: 'tooLate' },
  phone: { invalid: 'notAPhone', ambiguous: 'onlyOne' },
  email: { invalid: 'notAnEmail', ambiguous: 'onlyOne' },
} as const;

const valueOf = <Value>(reading: Reading<Value>) => ('value' in reading ? reading.value : undefined);

/** A day may be relative, or the start of an API's time. */
const dayOf = (bound: string, today: string) =>
  valueOf(readDate(bound.replace(/(?<=^\d{4}-\d\d-\d\d)[T ].*/, ''), { language: 'en', today }));

/** A bound that is written out may be as a visitor would type it. */
const numberOf = (bound: number | string) =>
  typeof bound === 'number' ? bound : valueOf(readTypedNumber(bound));

/** A day that is counted from today is not compared, since it passes a fixed one in time. */
function areCrossed({ expects, min, max }: Expecting): boolean {
  if (min === undefined || max === undefined) return false;
  if (expects === 'number') return Number(numberOf(min)) > Number(numberOf(max));
  return ['2000-01-01', '2500-01-01'].every(
    (today) => (dayOf(String(min), today) ?? '') > (dayOf(String(max), today) ?? '9'),
  );
}

export function expectingFaults({
  expects,
  min,
  max,
  region,
}: Expecting): { path: string; reason: Reason }[] {
  const isUnreadable = (bound: number | string) =>
    typeof bound === 'number'
      ? expects === 'date'
      : !bound.includes('{') &&
        (expects === 'date' ? dayOf(bound, '2000-01-01') : valueOf(readTypedNumber(bound))) === undefined;
  const bounds = Object.entries({ min, max }).flatMap(([path, bound]) => {
    if (bound === undefined) return [];
    if (expects !== 'number' && expects !== 'date')
      return { path, reason: because('flow.needs_expects', { kinds: ['number', 'date'] }) };
    return isUnreadable(bound) ? { path, reason: because('flow.unreadable_bound') } : [];
  });
  if (areCrossed({ expects, min, max })) bounds.push({ path: 'max', reason: because('flow.bounds_crossed') });
  if (region === undefined) return bounds;
  if (expects !== 'phone')
    return [...bounds, { path: 'region', reason: because('flow.needs_expects', { kinds: ['phone'] }) }];
  return regionOf('en', region)
    ? bounds
    : [...bounds, { path: 'region', reason: because('flow.bad_region') }];
}

function withinBounds(kind: 'number' | 'date', text: string, node: Expecting, turn: NodeTurn): Answer {
  const { language, today } = turn;
  // Formatting fails for a bound that is no number or day, which must not pass for no bound.
  const [min, max] = [node.min, node.max].map((given) => {
    const written = kind === 'number' && given !== undefined ? numberOf(given) : undefined;
    const bound = written ?? turn.fillBound(given);
    const value = kind === 'date' && typeof bound === 'string' ? (dayOf(bound, today) ?? null) : bound;
    return given === undefined ? undefined : { value, shown: turn.format(value, kind) };
  });
  const reading =
    kind === 'number'
      ? readTypedNumber(text, language)
      : readDate(text, { language, today, min: min?.value as string, max: max?.value as string });
  if ('fault' in reading) return { notice: NOTICES[kind][reading.fault] };
  const rank = (value: Json) => (kind === 'date' ? Date.parse(value as string) : Number(value));
  if (min && rank(reading.value) < rank(min.value)) return { notice: NOTICES[kind].below, detail: min.shown };
  if (max && rank(reading.value) > rank(max.value)) return { notice: NOTICES[kind].above, detail: max.shown };
  return reading;
}

/** The text as it fits the pattern: as typed, in its plain forms, or in the other case. */
function fitting(pattern: string, text: string, turn: NodeTurn): string | undefined {
  const plain = plainForms(text);
  return [text, plain, plain.toUpperCase(), plain.toLowerCase()].find((form) => turn.matches(pattern, form));
}

function readKind(node: Expecting, text: string, turn: NodeTurn): Answer {
  const { expects, region } = node;
  if (expects === 'number' || expects === 'date') return withinBounds(expects, text, node, turn);
  if (expects !== 'phone' && expects !== 'email') return { value: text };
  const reading = expects === 'email' ? readEmail(text) : readPhone(text, regionOf(turn.language, region));
  return 'fault' in reading ? { notice: NOTICES[expects][reading.fault] } : reading;
}

function readWhole(node: Expecting, text: string, turn: NodeTurn): Answer {
  const answer = readKind(node, text, turn);
  if (!('value' in answer) || node.pattern === undefined) return answer;
  const typed = (answer.value as string | number).toString();
  // A secret is only checked, and stays as it was typed.
  const plain = turn.reveal(typed);
  const fit = fitting(node.pattern, plain, turn);
  if (fit === undefined) return { notice: 'badAnswer' };
  return node.expects || plain !== typed ? answer : { value: fit };
}

const CANDIDATES = { number: numbersIn, date: datesIn, phone: phonesIn, email: emailsIn };

/** The one value of the expected kind that a sentence holds, with the words that gave it. */
export function valueMentioned(
  node: Expecting,
  text: string,
  turn: NodeTurn,
): { text: string; value: Json } | undefined {
  const { expects, pattern } = node;
  if (expects === 'secret' || !(expects ?? pattern)) return undefined;
  const found = expects
    ? CANDIDATES[expects](text)
    : (plainForms(text).match(/[a-z\d]+(?:[-/_][a-z\d]+)*/gi) ?? []);
  const answers = [...new Set(found)].map((part) => ({ text: part, ...readWhole(node, part, turn) }));
  // Of two numbers, the one that is within the bounds need not be the one that was meant.
  const [only, rival] = expects ? answers : answers.filter((answer) => 'value' in answer);
  const kind = expects === 'number' || expects === 'date' ? expects : 'code';
  return only && 'value' in only && !rival && !isQualified(text, only.text, kind) ? only : undefined;
}

/** A code that has a pattern is also found in a sentence, as in "It is A1001". */
export function readAnswer(node: Expecting, text: string, turn: NodeTurn): Answer {
  const answer = readWhole(node, text, turn);
  return 'value' in answer || node.expects ? answer : (valueMentioned(node, text, turn) ?? answer);
}
