import type { Json, JsonObject } from '@wakil/json';

/** What a builder has typed or seen beside an action. It lasts while the agent is open, and is never saved. */
export interface Sample {
  args?: JsonObject;
  context?: JsonObject;
  /** Each lookup's result, by its name. */
  lookups?: JsonObject;
  /** The action's own result, from its latest Test or preview. */
  result?: Json;
  /** As it was typed, in the reader's own zone. */
  now?: string;
}
