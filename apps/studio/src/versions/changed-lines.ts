import { isJsonObject, textOf } from '@wakil/json';

export interface Wording {
  nameOf: (key: string, parent: string) => string;
  yes: string;
  no: string;
}

const INDENT = '  ';

/** A line for each setting, with no quotes or escapes, so that a text reads as it was typed. */
export function linesOf(value: unknown, key: string, wording: Wording): string[] {
  if (value === undefined) return [];
  if (typeof value === 'boolean') return [value ? wording.yes : wording.no];
  if (Array.isArray(value))
    return value.flatMap((item) =>
      linesOf(item, '', wording).map((line, index) => (index ? INDENT : '• ') + line),
    );
  if (!isJsonObject(value)) return textOf(value).split('\n');
  return Object.entries(value).flatMap(([member, part]) => {
    if (member === 'position') return [];
    const [name, lines] = [wording.nameOf(member, key), linesOf(part, member, wording)];
    const isOneLine = lines.length === 1 && !isJsonObject(part);
    return isOneLine ? `${name}: ${lines.join()}` : [`${name}:`, ...lines.map((line) => INDENT + line)];
  });
}

/** Sets apart the lines that both sides begin and end with. */
export function changedLines(before: string[], after: string[]) {
  const shortest = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shortest && before[head] === after[head]) head++;
  while (head + tail < shortest && before.at(-tail - 1) === after.at(-tail - 1)) tail++;
  return {
    above: before.slice(0, head),
    removed: before.slice(head, before.length - tail),
    added: after.slice(head, after.length - tail),
    below: before.slice(before.length - tail),
  };
}
