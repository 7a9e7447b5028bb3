// What the screens call the values that are chosen from a menu.
import { type ArgType, CHANNEL_NAMES } from '@wakil/contracts';
import { LANGUAGE_NAMES, phrases } from './language';

export const ARG_TYPE_NAMES: Record<ArgType, string> = {
  string: phrases.general.text,
  number: phrases.args.number,
  boolean: phrases.args.yesOrNo,
  enum: phrases.general.choice,
  array: phrases.args.list,
  object: phrases.args.object,
};

export const MODE_NAMES = {
  persistent: phrases.context.persistentMode,
  expiring: phrases.context.expiringMode,
};

const BY_SETTING: Partial<Record<string, Partial<Record<string, string>>>> = {
  type: {
    ...ARG_TYPE_NAMES,
    ...CHANNEL_NAMES,
    ...phrases.actionTypes,
    ...Object.fromEntries(Object.entries(phrases.nodeTypes).map(([type, { name }]) => [type, name])),
  },
  mode: MODE_NAMES,
  expects: phrases.nodeOptions,
  language: LANGUAGE_NAMES,
};

/** Data of the builder's own: what is compared, sent or passed on. It is shown as it was typed. */
const OWN_DATA =
  /(^|\.)((equals|differs|contains|oneOf|options|default|body|headers|params|claims|saveToContext|template)\b|args\.)/;

export function nameOfValue(value: string | boolean, path: string): string {
  if (OWN_DATA.test(path)) return String(value);
  if (typeof value === 'boolean') return value ? phrases.clauses.yes : phrases.clauses.no;
  return BY_SETTING[path.split('.').at(-1) ?? '']?.[value] ?? value;
}
