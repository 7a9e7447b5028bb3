import { valuesNamed } from '../chat/call';
import { ID_NAMES } from './actions';
import type { RecordedCall, Step } from './recording';

const wordsOf = (text: string) => text.toLowerCase().match(/\w+/g) ?? [];

/**
 * For each recorded call, its ids that are no whole word of the policy, of what the visitor had said, or of an earlier
 * result. The API's refusals do not count, since they echo what was sent. This shares no code with the guard.
 */
export function inventedIds(policy: string, steps: Step[]): Map<RecordedCall, string[]> {
  const known = new Set(wordsOf(policy));
  const learn = (text: string) => wordsOf(text).forEach((word) => known.add(word));
  const invented = new Map<RecordedCall, string[]>();
  for (const { by, text, call } of steps) {
    if (by === 'visitor') learn(text);
    if (!call) continue;
    const unknown = valuesNamed(ID_NAMES, call.args).filter((id) => !known.has(id.toLowerCase()));
    invented.set(call, unknown);
    if (call.isAccepted) learn(call.result);
  }
  return invented;
}
