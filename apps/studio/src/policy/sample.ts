import type { Action } from '@wakil/contracts';
import type { JsonObject } from '@wakil/json';

/** What a builder has typed beside an action's policy. It lasts while the agent is open, and is never saved. */
export interface Sample {
  args?: JsonObject;
  context?: JsonObject;
  /** Each lookup's result, by its name. */
  lookups?: JsonObject;
  /** As it was typed, in the reader's own zone. */
  now?: string;
  /** The settings of the sections that are switched off. */
  switchedOff?: Pick<Action, 'approval' | 'settle'>;
}
