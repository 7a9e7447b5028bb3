import type { AgentCall } from '@wakil/agent-calls';
import { actorOf, type Caller, Problem, type RunData } from '@wakil/contracts';
import type { JsonObject } from '@wakil/json';
import { hideSensitive } from '@wakil/placeholders';
import { notTheirs } from '../steps/own-values';
import type { RunRecord, Visitor } from '../steps/run-record';

type Ids = Pick<
  RunData,
  'id' | 'agentId' | 'agentVersion' | 'actionId' | 'sessionId' | 'stay' | 'conversationId'
>;

/** A run that is not on record yet, or a refusal. `args` have been checked. */
export function newRun(
  ids: Ids,
  target: AgentCall,
  args: JsonObject,
  caller: Caller,
  visitor: Visitor,
): RunRecord {
  const faults = visitor?.login ? notTheirs(target, args, visitor.login) : [];
  if (faults.length) throw Problem.of('invalid_arguments', faults);
  return {
    data: {
      // Every field is named, even an empty one: in Node 20, each that is added after a spread makes a new hidden class.
      id: ids.id,
      agentId: ids.agentId,
      agentVersion: ids.agentVersion,
      actionId: ids.actionId,
      sessionId: ids.sessionId,
      stay: ids.stay,
      conversationId: ids.conversationId,
      revision: 0,
      actionName: target.action.name,
      type: target.action.type,
      status: 'running',
      startedBy: actorOf(caller),
      startedAt: new Date().toISOString(),
      durationMs: 0,
      waitingFor: undefined,
      confirmedBy: undefined,
      httpStatus: undefined,
      errorCode: undefined,
      outcomeUnknown: undefined,
      accepted: undefined,
      refusedBy: undefined,
      deferred: undefined,
    },
    personal: { args: hideSensitive(target.call.args, args) },
    internal: {
      args,
      starter: caller.kind === 'visitor' ? caller : undefined,
      loginId: undefined,
      typed: undefined,
      holdsShares: undefined,
      isOverMcp: undefined,
    },
    isUnshared: false,
  };
}
