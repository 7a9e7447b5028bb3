import {
  type Agent,
  contextFieldsOf,
  findAction,
  type RunRecordSummary,
  type TestConversation,
} from '@wakil/contracts';
import type { Json, JsonObject } from '@wakil/json';
import type { Message } from '../messages/message';
import { noticeIn } from '../messages/notices';
import { firstMocksOf } from './mocks';
import { Scrubber } from './scrubber';
import { stepsOf } from './test-steps';

const MAX_NAME = 80;

export interface Recorded {
  agent: Agent;
  messages: Message[];
  runs: RunRecordSummary[];
  /** The visitor's account and visible context, as far as they are still known. */
  known: Json;
  isLoggedIn: boolean;
}

/** An argument with `inContext` needs its value to be in that field. */
function contextFor(agent: Agent, runs: RunRecordSummary[]): JsonObject {
  const context: JsonObject = Object.fromEntries(
    contextFieldsOf(agent).map((field) => [field, `sample-${field}`]),
  );
  const listed = runs.flatMap(({ actionId, args }) =>
    (agent.actions?.find(({ id }) => id === actionId)?.args ?? []).flatMap(({ name, inContext }) =>
      inContext ? { field: inContext, value: args[name] ?? null } : [],
    ),
  );
  for (const { field } of listed)
    context[field] = listed.filter((one) => one.field === field).map(({ value }) => value);
  return context;
}

export function testOf({ agent, messages, runs: recorded, known, isLoggedIn }: Recorded): TestConversation {
  const scrubber = new Scrubber(
    agent,
    messages.flatMap((one) => (one.kind === 'text' && one.from === 'visitor' ? one.text : [])),
  );
  const scrub = () => {
    scrubber.data(known);
    const runs = recorded.map((run) => ({
      ...run,
      args: scrubber.data(run.args) as JsonObject,
      result: scrubber.data(run.result ?? null),
      lookups: run.lookups.map((check) =>
        check.map((read) => ({ ...read, result: scrubber.data(read.result ?? null) })),
      ),
    }));
    const said = messages.map((one) =>
      one.kind === 'text' && one.from === 'visitor' ? { ...one, text: scrubber.words(one.text) } : one,
    );
    return { runs, steps: stepsOf(agent, said, runs) };
  };
  // A later value may show an earlier one to be personal, so the first pass only finds them.
  scrub();
  const { runs, steps } = scrub();

  const nobodyCame = noticeIn(agent.language, 'nobodyCame');
  const wasAskedToLogIn =
    runs.some(({ waits }) => waits.includes('login')) ||
    messages.some((one) => 'card' in one && !one.card.runId);
  const isPrivate = ({ actionId }: RunRecordSummary) => findAction(agent, actionId)?.private;
  const loggedIn = !wasAskedToLogIn && (isLoggedIn || runs.some(isPrivate));
  return {
    name:
      steps
        .find(({ say }) => say)
        ?.say?.slice(0, MAX_NAME)
        .toWellFormed() ?? agent.name,
    visitor: agent.context && { context: contextFor(agent, runs), loggedIn },
    mocks: firstMocksOf(agent, runs),
    nobodyComes: messages.some((one) => one.kind === 'text' && one.text === nobodyCame) || undefined,
    steps,
  };
}
