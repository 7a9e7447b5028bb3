import type { AgentCall, AgentCalls } from '@wakil/agent-calls';
import { type Action, findAction, searchActionId } from '@wakil/contracts';
import { checkArgs } from '@wakil/placeholders';
import type { Replica } from '@wakil/service';
import { isDeepStrictEqual } from 'node:util';
import type { RunRecord } from '../steps/run-record';
import { mayStartDirectly } from '../steps/who-may-start';

/** Whether the action, as it is published now, would turn this run's caller or one of its values away. */
function refuses({ agent, action, call }: AgentCall, { data, internal }: RunRecord): boolean {
  const { starter, args = {}, loginId } = internal;
  if (starter && !data.conversationId && !mayStartDirectly(starter, agent, action)) return true;
  if (action.private && !loginId && data.waitingFor === 'confirmation') return true;
  return call.args.some(
    (arg) =>
      args[arg.name] !== undefined && checkArgs([arg], { [arg.name]: args[arg.name] ?? null }).faults.length,
  );
}

/** Whether a search now needs a login or has a filter that the run's own version lacks. */
function isNarrowed(own: Action, published: Action | undefined): boolean {
  if (own.type !== 'knowledge' || published?.type !== 'knowledge') return false;
  if (published.private && !own.private) return true;
  return (published.filters ?? []).some(
    (filter) => !own.filters?.some((old) => isDeepStrictEqual(old, filter)),
  );
}

/** A run stays on its version, unless a builder has since stopped, removed or restricted its action. */
export function isWithdrawn(
  run: RunRecord,
  { action }: AgentCall,
  replica: Replica,
  calls: AgentCalls,
): boolean {
  const { agentId, agentVersion, actionId } = run.data;
  const published = replica.find(agentId);
  if (!published || agentVersion < published.since || published.stopped.includes(actionId)) return true;
  if (agentVersion >= published.version) return false;
  const { agent } = published;
  if (isNarrowed(action, findAction(agent, actionId))) return true;
  if (actionId.startsWith(searchActionId(''))) return false;
  return !agent.actions?.some(({ id }) => id === actionId) || refuses(calls.find(agent, actionId), run);
}

/** Whether a later version's policy would show a card that was written for another request than the run's own. */
export function isMisdescribed({ action, policy }: AgentCall): boolean {
  const published = policy?.action ?? action;
  if (published === action) return false;
  const [sent, described] = [action, published].map((one) =>
    'request' in one ? one.request : one.type === 'page' && one.function,
  );
  return (
    !isDeepStrictEqual(sent, described) &&
    !isDeepStrictEqual([action.confirm, action.lookups], [published.confirm, published.lookups])
  );
}
