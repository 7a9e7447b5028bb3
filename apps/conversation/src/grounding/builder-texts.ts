import type { Agent, Arg, ValueRule } from '@wakil/contracts';
import { fieldsOfKind, flowOf } from '@wakil/flow';
import { stringifyJson } from '@wakil/json';
import { allValuesIn } from './json-values';

const SAMPLE = String.raw`["'\x60「(]?[#\w][\w.@/-]{0,100}["'\x60」)]?`;
const SAMPLES = `${SAMPLE}(?:(?:,|、|,? or|,? atau) ?${SAMPLE}){0,10}`;
const BEFORE_SAMPLES = String.raw`(?:\b(?:such as|like|e\.?g\.?|for (?:example|instance)|examples?|format|seperti|contoh(?:nya)?|misal(?:nya)?|mis\.|cth\.?)(?![a-z])|例えば|たとえば|例)`;

/** "Such as A1001" shows what an id looks like. A model that passes it has made it up, and may get a stranger's order. */
const EXAMPLES = new RegExp(
  `${BEFORE_SAMPLES}[:,、) ]{0,3}${SAMPLES}|(?<![\\w.@/-])${SAMPLES} ?(?:など|のよう)`,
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
