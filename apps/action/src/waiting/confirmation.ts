import { CONFIRM_LABELS, type Confirmation } from '@wakil/contracts';
import type { JsonObject } from '@wakil/json';
import { type AgentCall, changesSomething } from '@wakil/service';

/** What to ask the visitor before the action is sent, if it asks at all. Every HTTP write does unless told not to. */
export function confirmationFor(
  target: AgentCall,
  shownArgs: JsonObject,
  always = false,
): Confirmation | undefined {
  const { agent, action } = target;
  const changes = action.type !== 'page' && changesSomething(target);
  if (!always && !(action.confirm?.enabled ?? (changes || action.confirm !== undefined))) return undefined;
  const labels = CONFIRM_LABELS[agent.language ?? 'en'];
  const { title = action.name, confirmLabel = labels[0], cancelLabel = labels[1] } = action.confirm ?? {};
  return { title, confirmLabel, cancelLabel, args: shownArgs };
}
