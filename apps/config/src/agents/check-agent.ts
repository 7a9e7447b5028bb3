import { callOf } from '@wakil/agent-calls/call-of';
import {
  type Action,
  type ActionNeeds,
  Agent,
  contextFieldsOf,
  type Fault,
  under,
  unfilledIn,
} from '@wakil/contracts';
import { modelKeyFaults } from '@wakil/drafts';
import { checkCall, type CheckScope, prepareCall, signingKeyOf } from '@wakil/http-call';
import { mapping, type Steps } from '@wakil/json';
import { hasPolicy, policyFaults, policyOf } from '@wakil/rules';
import { checkChannels } from '../channels/check-channels';
import { checkContext } from './check-context';
import { checkFlow } from './check-flow';
import { checkModel } from './check-model';
import { checkSessionActions } from './check-session-actions';
import { knowledgeFaults, type KnownSources, withLookup } from './knowledge-actions';
import { pageFaults } from './page-actions';

type World = Pick<CheckScope, 'secretHosts' | 'settings'> & { sources: KnownSources };

const scopeOf = (agent: Agent, world: World) => ({
  ...world,
  contextFields: contextFieldsOf(agent),
  allowedHosts: agent.allowedHosts ?? [],
  keepsCookies: agent.context?.cookies,
  signingKeys: [
    ...new Set(
      (agent.actions ?? []).flatMap((action) => (action.type === 'http' ? signingKeyOf(action.request) : [])),
    ),
  ],
});

function actionFaults(action: Action, agent: Agent, scope: ReturnType<typeof scopeOf>): Fault[] {
  if (action.type === 'http') return checkCall(action, scope);
  return action.type === 'page' ? pageFaults(action, scope) : knowledgeFaults(action, agent, scope.sources);
}

/** A policy is checked once its action is sound, since it needs the action's arguments. */
function* faultsByAction(agent: Agent, scope: ReturnType<typeof scopeOf>): Steps<Fault[][]> {
  const own = new Map(
    yield* mapping(agent.actions ?? [], (action) => [action, actionFaults(action, agent, scope)] as const),
  );
  const argsOf = (action: Action) =>
    own.get(action)?.length
      ? undefined
      : callOf(agent, withLookup(action, scope.sources), scope.contextFields).args;
  return yield* mapping(own, ([action, faults]) => {
    const args = hasPolicy(action) && argsOf(action);
    return args ? policyFaults(policyOf(agent, action, args), argsOf) : faults;
  });
}

/** Everything that keeps an agent from being published. An empty field has only that fault. */
export function* checkAgent(agent: Agent, world: World): Steps<Fault[]> {
  const unfilled = yield* unfilledIn(Agent, agent);
  const others = (yield* faultsIn(agent, world)).filter(
    ({ path }) => !unfilled.some((fault) => fault.path === path),
  );
  return [...unfilled, ...others];
}

function* faultsIn(agent: Agent, world: World): Steps<Fault[]> {
  const scope = scopeOf(agent, world);
  const ofActions = (yield* faultsByAction(agent, scope)).flatMap((faults, index) =>
    under(`actions[${index}]`, faults),
  );
  return [
    ...ofActions,
    ...checkContext(agent, scope),
    ...checkSessionActions(agent, scope),
    ...under('model', checkModel(agent.model ?? {}, scope)),
    ...modelKeyFaults(agent),
    ...checkChannels(agent, scope),
    ...checkFlow(agent, world.sources, !ofActions.length),
  ];
}

/** The context and secrets that each sound HTTP action needs, derived from its templates. */
export function* needsOf(agent: Agent, world: World): Steps<ActionNeeds[]> {
  const scope = scopeOf(agent, world);
  const ofActions = yield* mapping(agent.actions ?? [], (action) => {
    if (action.type !== 'http' || checkCall(action, scope).length) return [];
    const { needs, args } = prepareCall(action, scope);
    const ofPolicy = hasPolicy(action) ? policyOf(agent, action, args).context : [];
    const context = new Set([
      ...needs.context,
      ...ofPolicy,
      ...args.flatMap(({ inContext }) => inContext ?? []),
    ]);
    return [{ id: action.id, context: [...context], secrets: needs.secrets }];
  });
  return ofActions.flat();
}
