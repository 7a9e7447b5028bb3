import type { Arg } from '../calls/arg';
import type { Agent } from './agent';

/** What an action had, in one published version, that it also has in the draft. */
export interface SharedWithDraft {
  publishedAt: string;
  args: string[];
  /** The name that each unchanged lookup had then, by its name in the draft. */
  lookups: Record<string, string>;
}

export interface ActionHistory {
  /** The draft, with this action alone. */
  agent: Agent;
  args: Arg[];
  /** Earlier versions were those of a deleted agent with the same id. Absent if it was never published. */
  firstVersion?: number;
  /** Newest first. */
  versions: SharedWithDraft[];
}
