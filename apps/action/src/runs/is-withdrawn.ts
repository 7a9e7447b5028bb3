import { type RunData, searchActionId } from '@wakil/contracts';
import type { Replica } from '@wakil/service';

/** Whether a builder has stopped the run's action, published a version without it, or deleted its agent. */
export function isWithdrawn(
  { agentVersion, actionId }: RunData,
  published: ReturnType<Replica['find']>,
): boolean {
  if (!published || agentVersion < published.since || published.stopped.includes(actionId)) return true;
  if (agentVersion >= published.version || actionId.startsWith(searchActionId(''))) return false;
  return !published.agent.actions?.some(({ id }) => id === actionId);
}
