// The faults that a flow has whatever its agent's actions and sources are.
import { type Fault, faultAt, faultIf, faultsAt, type Flow, under } from '@wakil/contracts';
import { type FlowNode, typeOf } from '@wakil/nodes';
import { because } from '@wakil/phrases';
import { conditionOf } from './conditions';
import { edgesOf } from './edges';
import { fieldsOfKind, isQuestion } from './fields';
import { type Knowledge, knowledgeAt } from './set-variables';
import { templateOf } from './templates';
import { BUILT_IN, mainOutputsOf, type Use, usesOf, type Written, writtenOf } from './variables';

const RESERVED = [...BUILT_IN, 'args', 'secrets'];

type Nodes = Map<string, FlowNode>;

function useFault({ node: id, output, key, field }: Use, nodes: Nodes, visible: string[], known?: Knowledge) {
  if (field.kind === 'instructions') return because('flow.variable_in_instructions');
  if (id === 'visitor')
    return key === 'visitor.loggedIn' ? undefined : because('flow.unknown_visitor_variable');
  if (id === 'context')
    return visible.includes(output) ? undefined : because('flow.context_not_visible', { variable: key });
  const source = nodes.get(id);
  if (!source) return because('flow.variable_without_node', { variable: key, id });
  if (field.kind === 'nodes' && !mainOutputsOf(source).includes(output)) return field.otherwise(id);
  const outputs = new Set([...mainOutputsOf(source), ...edgesOf(source).flatMap((edge) => edge.outputs)]);
  if (!outputs.has(output))
    return because('flow.unknown_output', { variable: key, id, outputs: [...outputs] });
  return !known || known.has(`${id}.${output}`)
    ? undefined
    : because('flow.variable_not_set', { variable: key });
}

/** The ids of the nodes from which the flow can go round for ever. Only a question waits, and not on every branch. */
function endlessLoops(nodes: Nodes): Set<string> {
  const left = new Map(
    [...nodes.values()].map((node) => [
      node.id,
      edgesOf(node).filter(({ skipsWait }) => skipsWait ?? !isQuestion(node)),
    ]),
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
    value && needs && !needs.some((name) => holder[name])
      ? faultAt(path, because('flow.branch_needs', { fields: needs }))
      : [],
  );

function syntaxFaults({ at, field, source }: Written): Fault[] {
  // Instructions are never filled, so Liquid's tags are plain words there.
  if (field.kind === 'instructions') return [];
  if (field.kind !== 'condition') return faultsAt(at, templateOf(source).fault);
  const condition = conditionOf(source);
  return 'reason' in condition ? [faultAt(at, condition.reason)] : [];
}

const questionFaults = (node: FlowNode, nodes: Nodes): Fault[] =>
  fieldsOfKind(node, 'questions').flatMap(({ path, value = [] }) =>
    (value as string[]).flatMap((id, index) => {
      const other = nodes.get(id);
      const isFit = other && typeOf(other).answers?.(other).isRecognisable;
      return faultIf(!isFit, `${path}[${index}]`, because('flow.cannot_be_taken', { id }));
    }),
  );

/** A text that cannot be read has only that fault. */
function textFaults(node: FlowNode, nodes: Nodes, visible: string[], known?: Knowledge): Fault[] {
  const unread = writtenOf(node).flatMap(syntaxFaults);
  const uses = usesOf(node).filter(({ at }) => !unread.some(({ path }) => path === at));
  return [...unread, ...uses.flatMap((use) => faultsAt(use.at, useFault(use, nodes, visible, known)))];
}

/** Paths are relative to the flow. `visible` is the agent's `context.visible`. */
export function graphFaults(flow: Flow, visible: string[]): Fault[] {
  const nodes: Nodes = new Map(flow.nodes.toReversed().map((node) => [node.id, node]));
  const known = knowledgeAt(flow);
  const looping = endlessLoops(nodes);
  const linkFaults = (path: string, id: string) =>
    faultIf(!nodes.has(id), path, because('flow.node_missing', { id }));
  const found = flow.nodes.flatMap((node, index) =>
    under(`nodes[${index}]`, [
      ...faultIf(nodes.get(node.id) !== node, 'id', because('flow.node_id_repeated', { id: node.id })),
      ...faultIf(RESERVED.includes(node.id), 'id', because('flow.node_id_reserved')),
      ...faultIf(looping.has(node.id), 'id', because('flow.endless_loop')),
      ...edgesOf(node).flatMap(({ path, to }) => linkFaults(path, to)),
      ...textFaults(node, nodes, visible, known.get(node.id)),
      ...questionFaults(node, nodes),
      ...branchFaults(node),
      ...(typeOf(node).check?.(node) ?? []).map(({ path, reason }) => faultAt(path, reason)),
    ]),
  );
  return [...linkFaults('start', flow.start), ...found];
}
