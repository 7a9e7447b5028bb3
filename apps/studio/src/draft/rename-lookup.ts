// A lookup's new name, in everything that reads it.
import type { Action, LookupSetting, SettleSetting } from '@wakil/contracts';
import { isJsonObject, type Json, type JsonObject } from '@wakil/json';

export type PolicySettings = Pick<Action, 'lookups' | 'rules' | 'limits' | 'confirm' | 'approval' | 'settle'>;

// A name is matched with what makes it no variable: a dot, a filter's bar or a tag's opening before it, or a call after it.
const CEL_WORD = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|\/\/.*|(?:\.\s*)?\w+\(?/g;
const LIQUID_WORD = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|(?:\.|\|\s*|\{%-?\s*)?\w+/g;
const LIQUID_MARKUP = /\{\{.*?\}\}|\{%.*?%\}/gs;

export const withKeyRenamed = <Value>(map: Record<string, Value>, from: string, to: string) =>
  Object.fromEntries(Object.entries(map).map(([name, value]) => [name === from ? to : name, value]));

/** Changes those of the named settings that are given. */
function changed<Setting extends object>(
  setting: Setting,
  changes: { [Name in keyof Setting]?: (value: NonNullable<Setting[Name]>) => Setting[Name] },
): Setting {
  const members = Object.entries(setting).map(([name, value]: [string, unknown]) => {
    const change = changes[name as keyof Setting];
    return [name, change && value ? change(value as never) : value];
  });
  return Object.fromEntries(members) as Setting;
}

export function renameLookup<Settings extends PolicySettings>(
  settings: Settings,
  from: string,
  to: string,
): Settings {
  const rename = (word: string) => (word === from ? to : word);
  const cel = (source: string) => source.replace(CEL_WORD, rename);
  const text = (source: string) =>
    source.replace(LIQUID_MARKUP, (markup) => markup.replace(LIQUID_WORD, rename));
  function value(json: Json): Json {
    if (typeof json === 'string') return text(json);
    if (Array.isArray(json)) return json.map(value);
    return isJsonObject(json) ? args(json) : json;
  }
  const args = (given: JsonObject): JsonObject =>
    Object.fromEntries(Object.entries(given).map(([name, json]) => [name, value(json)]));
  const lookup = (setting: LookupSetting) => changed(setting, { args, otherwise: text });

  return changed<PolicySettings>(settings, {
    lookups: (all) =>
      Object.fromEntries(Object.entries(all).map(([name, one]) => [rename(name), lookup(one)])),
    rules: (all) => all.map((rule) => changed(rule, { require: cel, otherwise: text })),
    limits: (all) => all.map((limit) => changed(limit, { sum: cel, by: cel, otherwise: text })),
    confirm: (confirm) =>
      changed(confirm, {
        title: text,
        rows: (rows) => rows.map((row) => changed(row, { label: text, value: text })),
      }),
    approval: (approval) => changed(approval, { when: cel }),
    settle: (settle) => changed<SettleSetting>(settle, { args, pending: cel, completed: cel, failed: cel }),
  }) as Settings;
}
