// The system prompt and the tools stay as they are until the visitor speaks again, even across a login.
import { type JsonObject, stringifyJson } from '@wakil/json';
import type { Turn } from '../current-turn/turn';
import type { AssistantWork, Briefing } from '../state/state';
import { situationOf } from './system-prompt';

/** A secret that was found in mid-turn has changed the history already, and the model must hear of its stand-in. */
export function briefingOf(turn: Turn, work: AssistantWork): Briefing {
  const { secretCount, secrets } = turn.state;
  if (work.briefing && work.briefing.secretCount === secretCount) return work.briefing;
  const { visible, loggedIn } = turn.visitor;
  return (work.briefing = {
    situation: situationOf(turn),
    visible: stringifyJson(visible),
    isLoggedIn: loggedIn,
    hasStandIns: !!secrets,
    secretCount,
  });
}

/** The visible context, if the model has not been given it yet. It then goes with the next result. */
export function newsOfVisitor({ visitor }: Turn, { briefing }: AssistantWork): JsonObject | undefined {
  const visible = stringifyJson(visitor.visible);
  if (!briefing || briefing.visible === visible) return undefined;
  briefing.visible = visible;
  return visitor.visible;
}
