import type { Flow } from '@wakil/contracts';
import type { Json } from '@wakil/json';
import { changeFields, type NodeField } from './fields';
import { renameVariables } from './templates';
import { holdsVariables } from './variables';

/** Gives a node another id. Branches, variables and lists of nodes follow it. */
export function renameNode({ start, nodes }: Flow, from: string, to: string): Flow {
  const rename = (id: string) => (id === from ? to : id);
  function renameIn({ field, value }: NodeField): unknown {
    if (value === undefined) return undefined;
    if (field.kind === 'branch') return rename(value as string);
    if (field.kind === 'nodes') return (value as string[]).map(rename);
    return holdsVariables(field) ? renameVariables(value as Json, from, to) : value;
  }
  return {
    start: rename(start),
    nodes: nodes.map((node) => ({ ...changeFields(node, renameIn), id: rename(node.id) })),
  };
}
