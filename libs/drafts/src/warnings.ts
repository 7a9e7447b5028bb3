import { type Agent, type Fault, faultIf, type Flow, loginsExpire } from '@wakil/contracts';
import { knowledgeAt } from '@wakil/flow';
import { because } from '@wakil/phrases';

function unreachedNodes(flow: Flow): Fault[] {
  const reached = knowledgeAt(flow);
  return flow.nodes.flatMap(({ id }, index) =>
    faultIf(!reached.has(id), `flow.nodes[${index}]`, because('flow.node_unreached')),
  );
}

/** The parts of an agent that have no effect. They do not keep it from being published. */
export const warningsOf = ({ context, flow }: Agent): Fault[] => [
  ...faultIf(
    context?.refreshAction && !loginsExpire(context),
    'context.refreshAction',
    because('context.refresh_unused'),
  ),
  ...(flow ? unreachedNodes(flow) : []),
];
