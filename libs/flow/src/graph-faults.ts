// The faults that a flow has whatever its agent's actions and sources are.
import type { Fault, Flow } from '@wakil/contracts';
import { type FlowNode, typeOf } from '@wakil/nodes';
import { edgesOf } from './edges';
import { fieldsOfKind, isQuestion } from './fields';
import { type Knowledge, knowledgeAt } from './set-variables';
import { BUILT_IN, mainOutputsOf, type Use, usesOf } from './variables';

const RESERVED = [...BUILT_IN, 'args', 'secrets'];

type Nodes = Map<string, FlowNode>;

function useFault({ node: id, output, key, field }: Use, nodes: Nodes, visible: string[], known?: Knowledge) {
  if (field.kind === 'instructions')
    return 'cannot hold a variable, which would then instruct the model; put it in the input';
  if (id === 'visitor')
    return key === 'visitor.loggedIn' ? undefined : 'the visitor has only {{visitor.loggedIn}}';
  if (id === 'context')
    return visible.includes(output) ? undefined : `{{${key}}} is not among the fields in context.visible`;
  const source = nodes.get(id);
  if (!source) return `{{${key}}}: there is no node "${id}"`;
  if (field.kind === 'nodes' && !mainOutputsOf(source).includes(output))
    return `"${id}" must be ${field.mustBe}`;
  const outputs = new Set([...mainOutputsOf(source), ...edgesOf(source).flatMap((edge) => edge.outputs)]);
  if (!outputs.has(output))
    return `{{${key}}}: the outputs of "${id}" are: ${[...outputs].join(', ') || 'none'}`;
  return !known || known.has(`${id}.${output}`)
    ? undefined
    : `{{${key}}} is not set on every path to this node`;
}

/** The ids of the nodes from which the flow can go round for ever. Only a question is sure to wait. */
function endlessLoops(nodes: Nodes): Set<string> {
  const left = new Map(
    [...nodes.values()].filter((node) => !isQuestion(node)).map((node) => [node.id, edgesOf(node)]),
  );
  for (let size = -1; size !== left.size;) {
    size = left.size;
    const entered = new Set([...left.values()].flat().map(({ to }) => to));
    for (const [id, edges] of left)
      if (!entered.has(id) || !edges.some(({ to }) => left.has(to))) left.delete(id);
  }
  return new Set(left.keys());
}

const branchFaults = (node: FlowNode): Fault[] =>
  fieldsOfKind(node, 'branch').flatMap(({ path, field: { needs }, value, holder }) =>
    value && needs && !holder[needs] ? { path, message: `needs ${needs}; without them use next` } : [],
  );

/** Paths are relative to the flow. `visible` is the agent's `context.visible`. */
export function graphFaults(flow: Flow, visible: string[]): Fault[] {
  const nodes: Nodes = new Map(flow.nodes.toReversed().map((node) => [node.id, node]));
  const known = knowledgeAt(flow);
  const looping = endlessLoops(nodes);
  const missing = (id: string) => (nodes.has(id) ? undefined : `there is no node "${id}"`);
  const found = flow.nodes.flatMap((node, index) =>
    [
      { path: 'id', message: nodes.get(node.id) !== node && `"${node.id}" is already another node's id` },
      { path: 'id', message: RESERVED.includes(node.id) && 'is reserved; choose another' },
      { path: 'id', message: looping.has(node.id) && 'is in a loop that never waits; put a question in it' },
      ...edgesOf(node).map(({ path, to }) => ({ path, message: missing(to) })),
      ...usesOf(node).map((use) => ({
        path: use.at,
        message: useFault(use, nodes, visible, known.get(node.id)),
      })),
      ...branchFaults(node),
      ...(typeOf(node).check?.(node) ?? []),
    ].map(({ path, message }) => ({ path: `nodes[${index}].${path}`, message })),
  );
  return [{ path: 'start', message: missing(flow.start) }, ...found].filter(
    (fault): fault is Fault => typeof fault.message === 'string',
  );
}
