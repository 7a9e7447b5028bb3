import type { Agent, Arg, ValueRule } from '@wakil/contracts';
import { fieldsOfKind, flowOf } from '@wakil/flow';
import { stringifyJson } from '@wakil/json';
import { allValuesIn } from './json-values';

const SAMPLE = String.raw`["'\x60「(]?[#\w][\w.@/-]{0,100}["'\x60」)]?`;
const MORE_SAMPLES = `(?:(?:,|、|,? or|,? atau) ?${SAMPLE}){0,10}`;
const WITH_DIGIT = String.raw`(?=\S{0,100}\d)${SAMPLE}`;
const SUCH_AS = String.raw`\b(?:such as|(?<!(?:would|'d|you|they|we|to) )like|seperti)`;
const FOR_EXAMPLE = String.raw`\b(?:e\.?g\.?|for instance|examples?|form(?:at)?|contoh(?:nya)?|misal(?:nya)?|mis\.|cth\.?)(?![a-z])|例|たとえば`;

/** "Such as A1001" shows what an id looks like. A model that passes it has made it up, and may get a stranger's order. */
const EXAMPLES = new RegExp(
  [
    // "For example, order A1001" and "注文番号の例は A1001".
    String.raw`(?:${FOR_EXAMPLE})[^\w\n.。]{0,12}(?:[a-z]{1,20}[ :,]{1,2}){0,3}?${WITH_DIGIT}${MORE_SAMPLES}`,
    `(?:${SUCH_AS}|${FOR_EXAMPLE})[:,) ]{1,3}${SAMPLE}${MORE_SAMPLES}`,
    String.raw`(?<![\w.@/-])${SAMPLE}${MORE_SAMPLES} ?(?:など|のよう)`,
  ].join('|'),
  'g',
);

const textsOfRule = (rule: ValueRule & Partial<Arg>): unknown[] => [
  rule.description,
  rule.options,
  rule.default,
  rule.items && textsOfRule(rule.items),
  rule.properties?.map(textsOfRule),
];

function textsOf(agent: Agent): unknown[] {
  const { name, instructions, greeting, actions = [] } = agent;
  // A choice that was not taken is left out, since no model is shown it.
  const kinds = ['template', 'instructions'] as const;
  const ofFlow = flowOf(agent).nodes.flatMap((node) => kinds.flatMap((kind) => fieldsOfKind(node, kind)));
  return [
    [name, instructions, greeting],
    actions.map((action) => [action.name, action.whenToUse, action.args?.map(textsOfRule)]),
    ofFlow.map(({ value }) => value),
  ];
}

const known = new WeakMap<Agent, string>();

/** What the builder wrote that a model may read, folded, and without its examples and variables. */
export function builderTextsOf(agent: Agent): string {
  const texts =
    known.get(agent) ??
    allValuesIn(stringifyJson(textsOf(agent)))
      .replace(/\{\{[^{}]*\}\}/g, ' ')
      .replace(EXAMPLES, ' ');
  known.set(agent, texts);
  return texts;
}
