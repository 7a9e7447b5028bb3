import { type Language, LANGUAGES } from '../language';
import { Choice, Flag, Text } from '../shapes/fields';
import type { Agent } from './agent';

export class EmbedQuery {
  @Text({ max: 300, description: "The page's origin. A browser sends no Origin header to its own" })
  origin!: string;
}

/** What the widget shows before there is a session. */
export class Embed {
  @Text() name!: string;
  @Choice(LANGUAGES) language!: Language;
  @Flag({ optional: true, description: "Visitors log in at the company's provider" }) oauth?: boolean;
}

const originsOf = new WeakMap<Agent, Set<string | undefined>>();

/** Whether a page of this origin may chat with the agent. */
export function embedsAt(agent: Agent | undefined, origin: string): agent is Agent {
  if (!agent?.embed?.published) return false;
  let origins = originsOf.get(agent);
  if (!origins)
    originsOf.set(agent, (origins = new Set(agent.allowedOrigins?.map((url) => URL.parse(url)?.origin))));
  return origins.has(origin);
}
