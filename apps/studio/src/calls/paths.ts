import { isJsonObject, type Json } from '@wakil/json';

/** The way to a value in a reply: members' names and lists' indexes. */
export type Steps = (string | number)[];

function spell(step: string | number): string {
  if (typeof step === 'number') return `[${step}]`;
  return /^[\p{L}_][\p{L}\d_]*$/u.test(step) ? `.${step}` : `[${JSON.stringify(step)}]`;
}

export const pathOf = (steps: Steps): string => `$${steps.map(spell).join('')}`;

/** The same field of every item, where the steps go through lists. */
export const pathForAll = (steps: Steps): string =>
  `$${steps.map((step) => (typeof step === 'number' ? '[*]' : spell(step))).join('')}`;

/** What an action's `fields` leave of a reply. It is all kept if one of them is more than names and indexes. */
export function keptOf(reply: Json, fields?: string[]): Json {
  if (!fields || fields.some((path) => /\.[.*]|[?:,']/.test(path))) return reply;
  function keep(value: Json, steps: Steps): Json | undefined {
    if (fields?.includes(pathOf(steps)) || fields?.includes(pathForAll(steps))) return value;
    const members = Array.isArray(value)
      ? [...value.entries()]
      : Object.entries(isJsonObject(value) ? value : {});
    const kept = members.flatMap(([step, member]) => {
      const part = keep(member, [...steps, step]);
      return part === undefined ? [] : [[step, part] as const];
    });
    if (!kept.length) return undefined;
    return Array.isArray(value) ? kept.map(([, part]) => part) : Object.fromEntries(kept);
  }
  return keep(reply, []) ?? {};
}

/** For a path that goes through each item or member, as `$.groups[*].questions[*]` does. */
function patternOf(path: string): RegExp {
  const spelt = path.replace(/\[\*\]|\.\*|\.\.|[$.[\]()*+?^{}|\\]/g, (part) => {
    if (part === '..') return '.*\\.';
    return part.length > 1 ? '(\\[[^\\]]+\\]|\\.[^.[]+)' : `\\${part}`;
  });
  return new RegExp(`^${spelt}$`);
}

/** Parts the steps to a value into those to its list of records, and those within its record. */
export function splitAtList(steps: Steps, listPath?: string): [list: Steps, inRecord: Steps] {
  const toRecord = listPath && /\*\]?$/.test(listPath) ? patternOf(listPath) : undefined;
  const record = steps.findIndex((_, length) => toRecord?.test(pathOf(steps.slice(0, length))));
  if (record > 0) return [steps.slice(0, record - 1), steps.slice(record)];
  const known = steps.findIndex((_, length) => pathOf(steps.slice(0, length)) === listPath);
  const end = known >= 0 ? known : steps.findIndex((step) => typeof step === 'number');
  if (end < 0) return [steps, steps];
  // In XML a list of one has no index.
  return [steps.slice(0, end), steps.slice(typeof steps[end] === 'number' ? end + 1 : end)];
}
