// Nothing that is said after a write may read as if it had failed, unless it has.
import { changesSomething } from '@wakil/agent-calls';
import type { Card } from '@wakil/contracts';
import { noticeIn } from './notices';
import type { Ran } from './runner';
import type { Turn } from './turn';

const MAX_UNKNOWN = 10;

/** Remembers how a write ended, and tells the visitor what is unknown. `shown` is the card at which it waited. */
export function noteWrite(
  { state, voice, agent }: Turn,
  { run, target }: Ran,
  shown: Card | undefined,
): void {
  if (!changesSomething(target) || run.status === 'waiting') return;
  const { id, name } = target.action;
  const others = (state.unknownWrites ?? []).filter((write) => write.id !== id);
  if (run.outcomeUnknown) {
    state.unknownWrites = [...others, { id, name }].slice(-MAX_UNKNOWN);
    state.lastWrite = { nodeId: state.at ?? '', name, isUnknown: true };
    voice.say(noticeIn(agent.language, 'outcomeUnknown'), { errorCode: run.error?.code });
  } else if (run.status === 'completed') {
    if (!state.lastWrite?.isUnknown) state.lastWrite = { nodeId: state.at ?? '', name, isUnknown: false };
  } else if (shown?.confirmation?.warning) {
    voice.say(noticeIn(agent.language, 'earlierUnknown'));
  }
}
