import {
  type ActionNode,
  type Agent,
  type Fault,
  faultIf,
  type FlowNode,
  sessionActionIds,
  under,
} from '@wakil/contracts';
import { flowOf, graphFaults } from '@wakil/flow';
import { conditionFaults } from '@wakil/http-call';
import { callOf } from '@wakil/agent-calls/call-of';

import { because } from '@wakil/phrases';
import { type KnownSources, withLookups } from './knowledge-actions';

function actionFaults(agent: Agent, id: string, path: string): Fault[] {
  return [
    ...faultIf(
      !agent.actions?.some((action) => action.id === id),
      path,
      because('flow.action_missing', { id }),
    ),
    ...faultIf(sessionActionIds(agent).includes(id), path, because('flow.session_action', { id })),
  ];
}

function argFaults(agent: Agent, { action: id, args = {} }: ActionNode): Fault[] {
  const action = agent.actions?.find((other) => other.id === id);
  if (!action) return [];
  const declared = callOf(agent, action).args;
  const names = declared.map(({ name }) => name);
  return [
    ...Object.keys(args).flatMap((name) =>
      faultIf(!names.includes(name), `args.${name}`, because('flow.unknown_arg', { id, names })),
    ),
    ...declared.flatMap((arg) =>
      faultIf(
        arg.required && (args[arg.name] ?? arg.default ?? null) === null,
        `args.${arg.name}`,
        because('value.required'),
      ),
    ),
  ];
}

function nodeFaults(node: FlowNode, agent: Agent, known: KnownSources, actionsAreSound: boolean): Fault[] {
  switch (node.type) {
    case 'action':
      return [
        ...actionFaults(agent, node.action, 'action'),
        ...(actionsAreSound ? argFaults(agent, node) : []),
      ];
    case 'assistant':
      return node.actions.flatMap((id, index) => actionFaults(agent, id, `actions[${index}]`));
    case 'search':
      return node.sources.flatMap((id, index) => {
        const source = known.find((other) => other.id === id);
        const live = because('flow.live_source', { id });
        return faultIf(
          !source || source.lookup,
          `sources[${index}]`,
          source ? live : because('agent.source_missing', { id }),
        );
      });
    case 'login':
      return faultIf(!agent.context?.loginAction, 'type', because('flow.login_without_action'));
    case 'condition':
      return conditionFaults({ ...node.test, path: '$' }).map((fault) => ({ ...fault, path: 'test' }));
    default:
      return [];
  }
}

/** An action's arguments are known only once its own faults are mended. */
export function checkFlow(agent: Agent, known: KnownSources, actionsAreSound: boolean): Fault[] {
  const { flow, greeting, context } = agent;
  const faults = graphFaults(flowOf(agent), context?.visible ?? []);
  if (!flow) return faults.map((fault) => ({ ...fault, path: 'greeting' }));
  const running = withLookups(agent, known);
  return [
    ...faultIf(greeting, 'greeting', because('flow.greeting_unused')),
    ...under('flow', faults),
    ...flow.nodes.flatMap((node, index) =>
      under(`flow.nodes[${index}]`, nodeFaults(node, running, known, actionsAreSound)),
    ),
  ];
}
