import { asksFirst, CONFIRM_LABELS, type Confirmation } from '@wakil/contracts';
import type { JsonObject } from '@wakil/json';
import type { AgentCall } from '@wakil/service';

/** What to ask the visitor before the action is sent, if it asks at all. */
export function confirmationFor(
  target: AgentCall,
  shownArgs: JsonObject,
  always = false,
): Confirmation | undefined {
  const { agent, action } = target;
  if (!always && !asksFirst(action)) return undefined;
  const labels = CONFIRM_LABELS[agent.language ?? 'en'];
  const { title = action.name, confirmLabel = labels[0], cancelLabel = labels[1] } = action.confirm ?? {};
  return { title, confirmLabel, cancelLabel, args: shownArgs };
}
