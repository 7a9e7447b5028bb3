// Changes to a flow's graph. Each gives a new flow.
import { Graph, layout } from '@dagrejs/dagre';
import type { Flow, Position } from '@wakil/contracts';
import { type Edge, edgesOf, itemBranchesOf, knowledgeAt, link, usesOf } from '@wakil/flow';
import { type FlowNode, type NodeTypeName, typeOf } from '@wakil/nodes';
import { blankValues } from './blank-values';

export const NODE_SIZE = { width: 232, height: 104 };
const GAP = 48;
const CHOICE_WIDTH = 76;

const RARE_WIDTH = 96;
/** Few flows use these branches, so each has a dot on the canvas only once the inspector has linked it. */
const RARE_BRANCHES = ['onRefused', 'onPending'];

export const hasDot = (node: FlowNode, branch: string): boolean =>
  !RARE_BRANCHES.includes(branch) || edgesOf(node).some(({ path }) => path === branch);

/** A node grows to fit its dots. */
export const widthOf = (node: FlowNode): number =>
  Math.max(NODE_SIZE.width, (itemBranchesOf(node).length + 2) * CHOICE_WIDTH) +
  RARE_BRANCHES.filter((branch) => hasDot(node, branch)).length * RARE_WIDTH;

const nextOf = (node: FlowNode) => edgesOf(node).find(({ path }) => path === 'next')?.to;

const relink = (node: FlowNode, from: string, to?: string) =>
  edgesOf(node)
    .filter((edge) => edge.to === from)
    .reduce((changed, { path }) => link(changed, path, to), node);

/** What led to the node leads to what followed it. */
export function removeNode({ start, nodes }: Flow, id: string): Flow | undefined {
  const next = nextOf(nodes.find((node) => node.id === id) as FlowNode);
  const left = nodes.filter((node) => node.id !== id);
  const heir = left.find((node) => node.id === next)?.id;
  if (!left[0]) return undefined;
  return {
    start: start === id ? (heir ?? left[0].id) : start,
    nodes: left.map((node) => relink(node, id, heir === node.id ? undefined : heir)),
  };
}

export function tidy(flow: Flow): Flow {
  const graph = new Graph().setGraph({ nodesep: GAP, ranksep: GAP * 1.5 });
  for (const node of flow.nodes) graph.setNode(node.id, { width: widthOf(node), height: NODE_SIZE.height });
  // Only links that lead away from the start count, and in the order of their dots, so that few cross.
  const reached = [...knowledgeAt(flow).keys()];
  for (const node of flow.nodes) {
    const onward = edgesOf(node).filter(({ to }) => reached.indexOf(to) > reached.indexOf(node.id));
    const rank = ({ path, branch }: Edge) => Number(path === branch);
    for (const { to } of onward.sort((one, other) => rank(one) - rank(other))) graph.setEdge(node.id, to, {});
  }
  layout(graph, { disableOptimalOrderHeuristic: true });
  function positionOf(node: FlowNode): Position {
    const { x, y } = graph.node(node.id) as Position;
    return { x: Math.round(x - widthOf(node) / 2), y: Math.round(y) };
  }
  return { ...flow, nodes: flow.nodes.map((node) => ({ ...node, position: positionOf(node) })) };
}

/** A flow that was written in a file has no positions. */
export const placed = (flow: Flow): Flow =>
  flow.nodes.every(({ position }) => position) ? flow : tidy(flow);

/** A type with no `next` of its own goes on by its items. */
function linkOpenEnd(node: FlowNode, to: string): FlowNode {
  if (typeOf(node).fields.next) return nextOf(node) ? node : link(node, 'next', to);
  const open = itemBranchesOf(node).find(({ value }) => !value);
  return open ? link(node, open.path, to) : node;
}

/** The new node is the flow's last. It is linked from `after`, if that leads nowhere yet. */
export function addNode(flow: Flow, type: NodeTypeName, afterId?: string): Flow {
  const { nodes } = placed(flow);
  const taken = new Set([...nodes.map((node) => node.id), ...nodes.flatMap(usesOf).map((use) => use.node)]);
  let id: string = type;
  for (let count = 2; taken.has(id); count++) id = `${type}${count}`;

  const after = nodes.find((node) => node.id === afterId) ?? nodes.at(-1);
  const position = {
    x: after?.position?.x ?? 0,
    y: (after?.position?.y ?? 0) + NODE_SIZE.height + GAP * 1.5,
  };
  const covers = ({ position: other = position }: FlowNode) =>
    Math.abs(other.x - position.x) < NODE_SIZE.width && Math.abs(other.y - position.y) < NODE_SIZE.height;
  while (nodes.some(covers)) position.x += NODE_SIZE.width + GAP;

  return {
    ...flow,
    nodes: [
      ...nodes.map((node) => (node.id === afterId ? linkOpenEnd(node, id) : node)),
      { id, type, ...blankValues(typeOf({ type }).fields, nodes), position } as FlowNode,
    ],
  };
}
