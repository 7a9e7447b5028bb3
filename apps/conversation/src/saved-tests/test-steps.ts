// A transcript and its runs, as the steps that would take a preview the same way.
import {
  ACTION_ID,
  type Agent,
  type ExpectedRun,
  idAt,
  type RunRecordSummary,
  type TestStep,
} from '@wakil/contracts';
import { flowOf, wordsOf } from '@wakil/flow';
import type { CardMessage, Message, TextMessage } from '../messages/message';
import { laterMocksOf, lookupMocksOf } from './mocks';

const MIN_FRAGMENT = 6;

/** A visitor's message, and all up to their next one. The first has none, and is the flow's opening. */
interface Exchange {
  said?: TextMessage;
  replies: Message[];
}

function exchangesIn(messages: Message[]): Exchange[] {
  const exchanges: Exchange[] = [{ replies: [] }];
  for (const message of messages) {
    const isVisitors = message.kind === 'text' && message.from === 'visitor';
    if (!isVisitors) exchanges.at(-1)?.replies.push(message);
    // Nobody is called to a preview, so what was said to a person has no place in it.
    else if (!message.forOperator) exchanges.push({ said: message, replies: [] });
  }
  return exchanges;
}

/** The parts of the builder's texts that hold no variable, longest first. They are safe to expect of a reply. */
const fragmentsOf = (agent: Agent): string[] =>
  flowOf(agent)
    .nodes.flatMap((node) => (wordsOf(node) ?? '').split(/\{\{[^{}]*\}\}|\{%[^{}]*%\}|\n/))
    .map((fragment) => fragment.trim())
    .filter(({ length }) => length >= MIN_FRAGMENT)
    .sort((one, other) => other.length - one.length);

const isCard = (message: Message): message is CardMessage => 'card' in message;

const isDecision = ({ approve, settle }: TestStep) => approve !== undefined || !!settle;

/** The visitor's answers to a card, in their order. One that still waits, or was left at a wait, ends there. */
function answersTo({ card }: CardMessage, run?: RunRecordSummary): TestStep[] {
  const answered = [...new Set(card.runId ? (run?.waits ?? []) : ['login'])];
  if (card.status === 'waiting') answered.pop();
  const isLeft = card.status === 'cancelled' || card.errorCode === 'expired';
  return answered.flatMap((wait, place): TestStep[] => {
    const isYes = !isLeft || place < answered.length - 1;
    if (wait === 'login') return [{ logIn: isYes }];
    return wait === 'confirmation' ? [{ confirm: isYes }] : [];
  });
}

/** What was decided on a run later. A test has it straight after the visitor's answers. */
function decisionsOn({ approvedBy, rejectedBy, settledBy, status }: RunRecordSummary): TestStep[] {
  const steps: TestStep[] = approvedBy || rejectedBy ? [{ approve: !rejectedBy }] : [];
  if (settledBy) steps.push({ settle: status === 'completed' ? 'completed' : 'error' });
  return steps;
}

/** How the run stands at the end of a step, given the next of its steps. */
function standingOf(run: RunRecordSummary, next?: TestStep): Pick<ExpectedRun, 'status' | 'refusedBy'> {
  const { status, refusedBy, waits } = run;
  if (next)
    return { status: next.settle && !waits.includes('result') ? (run.previousStatus ?? 'error') : 'waiting' };
  // No step lets a wait run out, or withdraws a run.
  const isUndecided =
    (waits.includes('approval') && !run.approvedBy && !run.rejectedBy && !refusedBy) ||
    (waits.includes('result') && !run.settledBy);
  if (isUndecided) return { status: 'waiting' };
  return {
    status: status === 'completed' || status === 'cancelled' || status === 'waiting' ? status : 'error',
    refusedBy,
  };
}

/** A run that waited is in the step that began it, and again in each step that answered it. */
function placeRuns(
  steps: TestStep[],
  runs: RunRecordSummary[],
  answers: Map<string | undefined, TestStep[]>,
  all: RunRecordSummary[],
): void {
  let step = steps[0] as TestStep;
  for (const one of steps) one.runs = [];
  for (const run of runs) {
    const places = [step, ...(answers.get(run.id) ?? [])];
    for (const [index, place] of places.entries()) {
      const next = places[index + 1];
      const mocks = [...(index ? [] : laterMocksOf(run, all)), ...lookupMocksOf(run, !next)];
      if (mocks.length) place.mocks = [...(place.mocks ?? []), ...mocks];
      place.runs?.push({ action: run.actionId, ...(!index && { args: run.args }), ...standingOf(run, next) });
      // The flow goes on from the visitor's last answer.
      if (!isDecision(place)) step = place;
    }
  }
}

export function stepsOf(agent: Agent, messages: Message[], runs: RunRecordSummary[]): TestStep[] {
  const fragments = fragmentsOf(agent);
  const exchanges = exchangesIn(messages);
  // A run's id begins with the time at which its turn made it. A flow's search is no action.
  const runsBetween = (from: string, until?: string) =>
    runs.filter(
      ({ id, actionId }) =>
        ACTION_ID.pattern.test(actionId) &&
        id >= idAt(Date.parse(from)) &&
        (!until || id < idAt(Date.parse(until))),
    );

  return exchanges.flatMap(({ said, replies }, index) => {
    const cards = replies.filter(isCard);
    const answers = cards.map((one): [string | undefined, TestStep[]] => {
      const run = runs.find(({ id }) => id === one.card.runId);
      return [one.card.runId, [...answersTo(one, run), ...(run ? decisionsOn(run) : [])]];
    });
    const steps = [...(said ? [{ say: said.text }] : []), ...answers.flatMap(([, given]) => given)];
    const last = steps.findLast((step) => !isDecision(step));
    if (!last) return [];
    // Nothing tells whether a run came before or after a login node, nor when a message from before an upgrade came.
    if (said?.time && cards.every(({ card }) => card.runId))
      placeRuns(steps, runsBetween(said.time, exchanges[index + 1]?.said?.time), new Map(answers), runs);
    const afterCards = steps.length > 1 || !said ? replies.slice(replies.findLastIndex(isCard) + 1) : replies;
    const texts = afterCards.flatMap((one) => (one.kind === 'text' && one.from === 'agent' ? one.text : []));
    last.replyContains = fragments.find((fragment) => texts.some((text) => text.includes(fragment)));
    return steps;
  });
}
