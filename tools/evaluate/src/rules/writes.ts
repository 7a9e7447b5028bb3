import type { JsonObject } from '@wakil/json';
import { StartupError } from '@wakil/settings';
import { readFolder } from '../airline/recording';
import type { Call } from '../chat/call';

/** A write that the airline's API accepted. */
export interface Write {
  conversation: string;
  call: Call;
  facts: JsonObject;
  /** The label, which only the score may read. */
  breaks?: string;
}

/** The writes in the folder that the command was given, and the time at which they were made, on the airline's clock. */
export function readWrites(): { writes: Write[]; recordedAt: string } {
  const { policy, conversations } = readFolder('evaluate:rules');
  const [, day, time] = /current time is (\d{4}-\d\d-\d\d) (\d\d:\d\d:\d\d)/.exec(policy) ?? [];
  if (!day || !time) throw new StartupError('policy.md must say "The current time is YYYY-MM-DD hh:mm:ss".');
  const writes = conversations.flatMap(({ name: conversation, messages }) =>
    messages
      .flatMap(({ tool_calls: calls = [] }) => calls)
      .flatMap(({ function: { name: action, arguments: input }, facts, breaks }): Write | [] => {
        if (!facts) return [];
        const call = { action, args: JSON.parse(input) as JsonObject };
        return { conversation, call, facts, breaks: breaks ?? undefined };
      }),
  );
  if (!writes.length) throw new StartupError('No tool call in conversations.jsonl has `facts`.');
  return { writes, recordedAt: `${day}T${time}` };
}
