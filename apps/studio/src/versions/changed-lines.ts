import { isJsonObject, textOf } from '@wakil/json';
import { nameOfMember } from '../language/titles';
import { nameOfValue } from '../language/value-names';

const INDENT = '  ';
const NODE = /^flow\.nodes\[[^\]]+\]$/;

/** A line for each setting, with no quotes or escapes, so that a text reads as it was typed. */
export function linesOf(value: unknown, path: string): string[] {
  if (value === undefined) return [];
  if (typeof value === 'boolean' || typeof value === 'string') return nameOfValue(value, path).split('\n');
  if (Array.isArray(value))
    return value.flatMap((item, place) =>
      linesOf(item, `${path}[${place}]`).map((line, index) => (index ? INDENT : '• ') + line),
    );
  if (!isJsonObject(value)) return [textOf(value)];
  return Object.entries(value).flatMap(([member, part]) => {
    if (member === 'position' && NODE.test(path)) return [];
    const [name, lines] = [
      nameOfMember(member, path.split('.').at(-1), value),
      linesOf(part, `${path}.${member}`),
    ];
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
