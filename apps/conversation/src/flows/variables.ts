import { type Lookup, valueAt } from '@wakil/flow';
import { stringifyJson } from '@wakil/json';
import type { Turn } from '../current-turn/turn';

/** The most of a variable that a message shows, or that a model gets as its input. */
const MAX_SHOWN = 32_000;

export const wholeValuesIn =
  ({ state, visitor }: Turn): Lookup =>
  ({ key, node, output, path }) => {
    if (node === 'visitor') return visitor.loggedIn;
    return node === 'context' ? valueAt(visitor.visible, [output, ...path]) : (state.variables[key] ?? null);
  };

/** For a text that people or a model read. A result may have megabytes, which would be stored with every turn. */
export const shortValuesIn =
  (turn: Turn, change = (text: string) => text): Lookup =>
  (variable) => {
    const value = wholeValuesIn(turn)(variable);
    if (typeof value !== 'string' && stringifyJson(value).length <= MAX_SHOWN) return value;
    const text = typeof value === 'string' ? value : stringifyJson(value);
    return change(text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN).toWellFormed()}…` : text);
  };
