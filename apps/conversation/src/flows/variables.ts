// Fills a node's templates from the conversation's variables.
import { localeOf } from '@wakil/expressions';
import {
  fill,
  type Filled,
  type Filling,
  fillValue,
  type Lookup,
  nodeIn,
  stepsOfVariable,
  valueAt,
  type Variable,
} from '@wakil/flow';
import { type Json, stringifyJson } from '@wakil/json';
import { typeOf } from '@wakil/nodes';
import type { Turn } from '../current-turn/turn';
import { masked } from '../secrets/stand-ins';

/** The most of a variable that a message shows, or that a model gets as its input. */
const MAX_SHOWN = 32_000;

/** `item` is given where a template is filled for each of a list's. */
export const wholeValuesIn =
  ({ state, visitor }: Turn, item?: Json): Lookup =>
  (variable) => {
    const { key, node, output, path } = variable;
    if (node === 'item' && item !== undefined) return valueAt(item, stepsOfVariable(variable).slice(1));
    if (node === 'visitor') return visitor.loggedIn;
    return node === 'context' ? valueAt(visitor.visible, [output, ...path]) : (state.variables[key] ?? null);
  };

const fillingOf = (turn: Turn): Filling => ({
  ...localeOf(turn.agent),
  isTyped: (variable) => isTyped(turn, variable),
});

export const valueIn = (turn: Turn, templates: Json): Json =>
  fillValue(templates, wholeValuesIn(turn), fillingOf(turn));

export const wholeIn = (turn: Turn, template: string): Filled =>
  fill(template, wholeValuesIn(turn), fillingOf(turn));

function shortened(value: Json): Json {
  const text = typeof value === 'string' ? value : stringifyJson(value);
  return text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN).toWellFormed()}…` : value;
}

/** For a text that people or a model read. A result may have megabytes, which would be stored with every turn. */
export function shortIn(turn: Turn, template: string, lookup = wholeValuesIn(turn)): Filled {
  const { outline, values } = fill(template, lookup, fillingOf(turn));
  return { outline, values: values.map(shortened) };
}

/** The same, with a mask for each secret. */
export function shownIn(turn: Turn, template: string, item?: Json): Filled {
  const whole = wholeValuesIn(turn, item);
  return shortIn(turn, template, (variable) => {
    const value = whole(variable);
    return typeof value === 'string' ? masked(value) : value;
  });
}

/** Whether the variable is the words of a visitor's answer. */
export function isTyped({ agent }: Turn, { node: id, output }: Variable): boolean {
  const node = nodeIn(agent, id);
  return output === 'text' && !!node && !!typeOf(node).answers;
}
