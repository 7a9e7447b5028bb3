// Each of a model's calls gets exactly one result.
import { type AgentCall, forModel, outcomeOf } from '@wakil/agent-calls';
import { argsOf } from '../models/model-messages';
import type { ToolCall } from '../models/prompt';
import { hitsOf, referencesOf } from '../nodes/references';
import type { Work } from '../storage/conversation';
import type { Ran } from '../turns/runner';
import type { Turn } from '../turns/turn';

/** Gives the first open call its result. */
export function answerCall(turn: Turn, work: Work, outcome: object): void {
  work.said.push({
    role: 'tool',
    call: work.calls.shift() as ToolCall,
    text: forModel(outcome, turn.resultBytes),
  });
  if (work.calls.length) return;
  // Later turns see calls only together with their results, and before a message that interrupted them.
  const exchange = work.said.slice(work.said.findLastIndex(({ role }) => role === 'assistant'));
  turn.state.turns.at(turn.unread === undefined ? -1 : -2)?.push(...exchange);
}

/** The run that the call starts, unless it is answered without one. */
export async function makeCall(
  call: ToolCall,
  turn: Turn,
  work: Work,
  actions: AgentCall[],
  mayRun: boolean,
): Promise<Ran | undefined> {
  const args = argsOf(call);
  const isKnown = actions.some(({ action }) => action.id === call.name);
  const isRepeat = work.unknown?.includes(call.name);
  if (isKnown && args && mayRun && !isRepeat) return turn.runner.start(call.name, args);
  let message = 'The limit on runs is reached. Answer with what you have.';
  if (!isKnown) message = 'There is no such tool.';
  else if (!args) message = 'The arguments are not a valid JSON object.';
  else if (isRepeat)
    message = 'Its last run may have taken effect, so it is not run again. Ask the visitor to check.';
  turn.debug({
    kind: 'error',
    error: { code: 'invalid_arguments', message: `The model called "${call.name}". ${message}` },
  });
  answerCall(turn, work, { status: 'not run', error: message });
  return undefined;
}

/** False while the run waits. */
export function takeResult(ran: Ran, turn: Turn, work: Work): boolean {
  const { run } = ran;
  if (run.status === 'waiting') return false;
  // Arguments that were refused made no run.
  if (run.revision) work.runs++;
  if (run.outcomeUnknown) work.unknown = [...(work.unknown ?? []), ran.target.action.id];
  const hits = hitsOf(ran);
  if (hits) turn.unsaved.unanswered = hits.length ? undefined : turn.state.turns.at(-1)?.[0]?.text;
  work.references.push(...referencesOf(ran));
  answerCall(turn, work, outcomeOf(run));
  return true;
}
