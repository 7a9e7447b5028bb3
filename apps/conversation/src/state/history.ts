// The recent turns that a model can be shown.
import type { PromptMessage } from '../prompts/prompt';

/** The 20 that a builder can allow, and the turn under way. */
const MAX_TURNS = 21;
const MAX_CHARACTERS = 64_000;

const sizeOf = (turn: PromptMessage[]) =>
  turn.reduce((sum, said) => sum + said.text.length + (said.role === 'tool' ? said.call.input.length : 0), 0);

/** The state is stored at every turn, so only the latest reasoning stays. A reply can always go without its own. */
function dropOldReasoning(history: PromptMessage[]): void {
  let size = 0;
  for (const said of history.toReversed()) {
    if (said.role !== 'assistant' || !said.reasoning) continue;
    size += JSON.stringify(said.reasoning).length;
    if (size > MAX_CHARACTERS) said.reasoning = undefined;
  }
}

/**
 * Starts a turn with the visitor's message, and gives what has left the history for it. Old turns are dropped whole, so
 * that no call is parted from its result.
 */
export function beginTurn(turns: PromptMessage[][], text: string): PromptMessage[] {
  const dropped: PromptMessage[] = [];
  dropOldReasoning(turns.flat());
  turns.push([{ role: 'user', text }]);
  let size = turns.reduce((sum, turn) => sum + sizeOf(turn), 0);
  while (turns.length > MAX_TURNS || (size > MAX_CHARACTERS && turns.length > 2)) {
    const oldest = turns.shift() ?? [];
    size -= sizeOf(oldest);
    dropped.push(...oldest);
  }
  return dropped;
}

/** Bounds the prompt of an assistant that is spoken to again and again, by dropping its oldest exchanges. */
export function dropOldest(said: PromptMessage[]): void {
  dropOldReasoning(said);
  while (sizeOf(said) > MAX_CHARACTERS * 2) {
    const next = said.findIndex(({ role }, index) => index > 0 && role === 'user');
    if (next < 0) return;
    said.splice(0, next);
  }
}

/** Adds to the current turn. What is said before the visitor's first message belongs to none, and is not kept. */
export const remember = (turns: PromptMessage[][], ...said: PromptMessage[]): void =>
  void turns.at(-1)?.push(...said);

export const earlierTurns = (turns: PromptMessage[][], count: number): PromptMessage[] =>
  turns.slice(-1 - count, -1).flat();
