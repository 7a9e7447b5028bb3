// Where a flow can go from a node, and what it will read on the way.
import type { Agent, Flow } from '@wakil/contracts';
import { type FlowNode, typeOf } from '@wakil/nodes';
import { flowOf } from './default-flow';
import { edgesOf } from './edges';
import { actionCallOf } from './fields';
import { type Use, usesOf } from './variables';

/** A node, with what its fields say. It is worked out once for each flow. */
export interface Step {
  node: FlowNode;
  to: string[];
  uses: Use[];
  /** The action that it runs. */
  actionId?: string;
}

const stepsByFlow = new WeakMap<Flow, Map<string, Step>>();

/** By node id. */
export function stepsOf(flow: Flow): Map<string, Step> {
  const stepOf = (node: FlowNode) => ({
    node,
    to: edgesOf(node).map(({ to }) => to),
    uses: usesOf(node),
    actionId: actionCallOf(node)?.id,
  });
  const steps = stepsByFlow.get(flow) ?? new Map(flow.nodes.map((node) => [node.id, stepOf(node)]));
  stepsByFlow.set(flow, steps);
  return steps;
}

export const nodeIn = (agent: Agent, id: string | undefined): FlowNode | undefined =>
  stepsOf(flowOf(agent)).get(id ?? '')?.node;

/** The nodes `from`, and those that they lead to. One at which the walk `stops` is included, and not left. */
export function stepsFrom(flow: Flow, from: string[], stops: (node: FlowNode) => boolean): Step[] {
  const steps = stepsOf(flow);
  const found: Step[] = [];
  const due = new Set(from);
  for (const id of due) {
    const step = steps.get(id);
    if (!step) continue;
    found.push(step);
    if (!stops(step.node)) for (const to of step.to) due.add(to);
  }
  return found;
}

/** Where the present outputs of `source` will still be read, if the flow goes on at the nodes `from`. */
export const usesAhead = (flow: Flow, source: string, from: string[]): Use[] =>
  stepsFrom(flow, from, (node) => node.id === source || !!typeOf(node).forgetsVariables).flatMap(({ uses }) =>
    uses.filter(({ node }) => node === source),
  );
