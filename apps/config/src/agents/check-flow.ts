import { callOf } from '@wakil/agent-calls/call-of';
import {
  type Agent,
  type Fault,
  faultIf,
  faultsAt,
  searchOfNode,
  sessionActionIds,
  under,
} from '@wakil/contracts';
import { actionCallOf, fieldsOf, flowOf, graphFaults, type NodeField } from '@wakil/flow';
import { conditionFaults } from '@wakil/http-call';
import { type FlowNode, typeOf } from '@wakil/nodes';
import { because } from '@wakil/phrases';
import { compilePattern } from '@wakil/placeholders';
import { loginFaults } from './check-context';
import { filterFaults } from './check-filters';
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

function argFaults(agent: Agent, node: FlowNode, path: string): Fault[] {
  const { id, args = {} } = actionCallOf(node) ?? {};
  const action = agent.actions?.find((other) => other.id === id);
  if (!action) return [];
  const declared = callOf(agent, action).args;
  const names = declared.map(({ name }) => name);
  return [
    ...Object.keys(args).flatMap((name) =>
      faultIf(
        !names.includes(name),
        `${path}.${name}`,
        because('flow.unknown_arg', { id: action.id, names }),
      ),
    ),
    ...declared.flatMap((arg) =>
      faultIf(
        arg.required && (args[arg.name] ?? arg.default ?? null) === null,
        `${path}.${arg.name}`,
        because('value.required'),
      ),
    ),
  ];
}

function sourceFaults(known: KnownSources, id: string, path: string): Fault[] {
  const source = known.find((other) => other.id === id);
  return [
    ...faultIf(!source, path, because('agent.source_missing', { id })),
    ...faultIf(source?.lookup, path, because('flow.live_source', { id })),
  ];
}

/** The faults that only the agent's actions and the known sources can show. They follow from each field's kind. */
function nodeFaults(node: FlowNode, agent: Agent, known: KnownSources, actionsAreSound: boolean): Fault[] {
  function fieldFaults({ field, value, path }: NodeField): Fault[] {
    if (field.kind === 'arguments') return actionsAreSound ? argFaults(agent, node, path) : [];
    if (value === undefined) return [];
    switch (field.kind) {
      case 'action':
        return actionFaults(agent, value as string, path);
      case 'tools':
        return (value as string[]).flatMap((id, index) => actionFaults(agent, id, `${path}[${index}]`));
      case 'sources':
        return (value as string[]).flatMap((id, index) => sourceFaults(known, id, `${path}[${index}]`));
      case 'pattern':
        return faultIf(!compilePattern(value as string), path, because('flow.bad_pattern'));
      case 'comparison':
        return conditionFaults({ ...value, path: '$' }).map((fault) => ({ ...fault, path }));
      default:
        return [];
    }
  }
  const search = searchOfNode(node);
  return [
    ...faultsAt('type', typeOf(node).checkAgent?.(agent, node)),
    ...fieldsOf(node).flatMap(fieldFaults),
    ...loginFaults(search?.private, agent),
    ...filterFaults(search ?? {}, agent, { isNode: true }),
  ];
}

/** An action's arguments are known only once its own faults are mended. */
export function checkFlow(agent: Agent, known: KnownSources, actionsAreSound: boolean): Fault[] {
  const { flow, greeting, handoff, context } = agent;
  const faults = graphFaults(flowOf(agent), context?.visible ?? []);
  // Of the flow that stands in for none, only these two texts are the builder's.
  if (!flow)
    return faults.map((fault) => ({
      ...fault,
      path: fault.path.startsWith('nodes[0]') ? 'greeting' : 'handoff.text',
    }));
  const running = withLookups(agent, known);
  return [
    ...faultIf(greeting, 'greeting', because('flow.greeting_unused')),
    ...faultIf(handoff, 'handoff', because('flow.handoff_unused')),
    ...under('flow', faults),
    ...flow.nodes.flatMap((node, index) =>
      under(`flow.nodes[${index}]`, nodeFaults(node, running, known, actionsAreSound)),
    ),
  ];
}
