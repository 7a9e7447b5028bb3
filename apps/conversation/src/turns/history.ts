import type { Said } from '../models/prompt';

/** The most that a builder can allow, and the turn under way. */
const MAX_TURNS = 21;
const MAX_CHARACTERS = 64_000;

const sizeOf = (turn: Said[]) =>
  turn.reduce((sum, said) => sum + said.text.length + (said.role === 'tool' ? said.call.input.length : 0), 0);

/** Old turns go whole, so that no call is parted from its result. */
export function beginTurn(turns: Said[][], text: string): void {
  turns.push([{ role: 'user', text }]);
  let size = turns.reduce((sum, turn) => sum + sizeOf(turn), 0);
  while (turns.length > MAX_TURNS || (size > MAX_CHARACTERS && turns.length > 2))
    size -= sizeOf(turns.shift() ?? []);
}

/** The same for an assistant that is spoken to again and again, and never left. */
export function dropOldest(said: Said[]): void {
  while (sizeOf(said) > MAX_CHARACTERS * 2) {
    const next = said.findIndex(({ role }, index) => index > 0 && role === 'user');
    if (next < 0) return;
    said.splice(0, next);
  }
}

/** What is said before the visitor's first message belongs to no turn. */
export const remember = (turns: Said[][], ...said: Said[]): void => void turns.at(-1)?.push(...said);

export const earlierTurns = (turns: Said[][], count: number): Said[] => turns.slice(-1 - count, -1).flat();
