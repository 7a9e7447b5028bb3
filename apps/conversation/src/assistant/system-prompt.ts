// Only Wakil's and the builder's words instruct. Of the visitor's context, a prompt holds just the visible fields.
import { type Agent, timeZoneOf } from '@wakil/contracts';
import { stringifyJson } from '@wakil/json';
import { CATALOGUES } from '@wakil/phrases';
import type { Turn } from '../current-turn/turn';
import { todayIn } from '../prompts/today';
import {
  ABOUT_STAND_INS,
  aboutOpenRuns,
  aboutUnknownWrites,
  DATA_IS_DATA,
  introduction,
} from './instructions';

const paragraphs = (...texts: (string | number | undefined)[]) => texts.filter(Boolean).join('\n\n');

/** The part that is the same for every visitor on every day. */
export const systemPrompt = (agent: Agent, task: string, instructions?: string): string =>
  paragraphs(
    introduction(agent.name, CATALOGUES[agent.language ?? 'en'].names.english),
    task,
    DATA_IS_DATA,
    agent.instructions,
    instructions,
  );

/** The rest, with what changes least often first. */
export function situationOf({ agent, visitor, state }: Turn): string {
  const unknown = state.unknownWrites?.map(({ name }) => `"${name}"`).join(', ');
  const open = state.deferredRuns?.flatMap(({ card: { content } }) =>
    content.waitingFor ? `"${content.name}" waits for its ${content.waitingFor}` : [],
  );
  const zone = timeZoneOf(agent);
  return paragraphs(
    `Today is ${todayIn(zone)} (${zone}).`,
    Object.keys(visitor.visible).length &&
      `Data about the visitor, who is logged in: ${stringifyJson(visitor.visible)}`,
    state.secretCount && ABOUT_STAND_INS,
    open?.length && aboutOpenRuns(open.join('; ')),
    unknown && aboutUnknownWrites(unknown),
  );
}
