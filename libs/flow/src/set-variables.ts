import type { Flow } from '@wakil/contracts';
import { type FlowNode, typeOf } from '@wakil/nodes';
import { edgesOf } from './edges';

/** Outputs, as `node.output`. */
export type Knowledge = ReadonlySet<string>;

/** For each node that can be reached, the outputs that are set on every path to it. */
export function knowledgeAt({ start, nodes }: Flow): Map<string, Knowledge> {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const known = new Map<string, Knowledge>(byId.has(start) ? [[start, new Set()]] : []);
  const due = new Set(known.keys());
  for (const id of due) {
    due.delete(id);
    const node = byId.get(id) as FlowNode;
    // A logout forgets everything, and a node that runs again replaces all of its outputs.
    const kept = typeOf(node).forgetsVariables ? [] : [...(known.get(id) ?? [])];
    const others = kept.filter((output) => !output.startsWith(`${id}.`));
    for (const { outputs, to } of edgesOf(node).filter(({ to }) => byId.has(to))) {
      const brought = [...others, ...outputs.map((output) => `${id}.${output}`)];
      const before = known.get(to);
      const after = new Set(before ? brought.filter((output) => before.has(output)) : brought);
      if (after.size === before?.size) continue;
      known.set(to, after);
      due.add(to);
    }
  }
  return known;
}
