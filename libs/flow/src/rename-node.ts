import type { Flow } from '@wakil/contracts';
import type { Json } from '@wakil/json';
import type { Field } from '@wakil/nodes';
import { changeFields, type NodeField } from './fields';
import { mapStrings } from './templates';
import { holdsVariables } from './variables';

/** In a piece of Liquid or CEL, apart from what it has in quotes. */
const renameInCode = (code: string, from: string, to: string) =>
  code.replace(/'[^']*'|"[^"]*"|(?<![\w.-])[\w-]+(?=[.[])/g, (word) => (word === from ? to : word));

function renameInText(source: string, field: Field, from: string, to: string): string {
  const isCode = field.kind === 'condition' || (field.kind === 'template' && field.purpose === 'list');
  if (field.kind === 'template' && field.hasItem && from === 'item') return source;
  return isCode
    ? renameInCode(source, from, to)
    : source.replace(/\{\{[^]*?\}\}|\{%[^]*?%\}/g, (code) => renameInCode(code, from, to));
}

/** Gives a node another id. Branches, variables and lists of nodes follow it. */
export function renameNode({ start, nodes }: Flow, from: string, to: string): Flow {
  const rename = (id: string) => (id === from ? to : id);
  function renameIn({ field, value }: NodeField): unknown {
    if (value === undefined) return undefined;
    if (field.kind === 'branch') return rename(value as string);
    if (field.kind === 'nodes' || field.kind === 'questions') return (value as string[]).map(rename);
    return holdsVariables(field)
      ? mapStrings(value as Json, (source) => renameInText(source, field, from, to))
      : value;
  }
  return {
    start: rename(start),
    nodes: nodes.map((node) => ({ ...changeFields(node, renameIn), id: rename(node.id) })),
  };
}
