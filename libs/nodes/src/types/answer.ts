import { because, serverPhrases } from '@wakil/phrases';
import { choiceFor, distinctLabels } from '../behaviour/choices';
import { leaveFailedModel, ON_ERROR } from '../behaviour/failures';
import { recordReference } from '../behaviour/references';
import { defineNodeType, type Exit } from '../definition/node-type';
import type { FoundRecord, NodeTurn, StreamedText } from '../definition/turn';

const NO_ANSWER = 'NO_ANSWER';
const MAX_WITHHELD = 100;
const MAX_CANDIDATES = 3;

const TASK = `Answer the visitor's question only from the records that come with it, and add nothing that you know from elsewhere.
If the records do not hold the answer, reply with exactly ${NO_ANSWER}.`;

/** The start of a reply, as far as the signal would reach, without the quotes or emphasis that a model may add. */
const startOf = (text: string) => text.replace(/^[\s"'`*]+/, '').slice(0, NO_ANSWER.length);

/** Holds a reply back for as long as it could still be the signal, which no visitor should see. */
function withoutSignal(message: StreamedText): StreamedText {
  let withheld = '';
  let isAnswer = false;
  return {
    add(piece) {
      // What follows the signal is never shown, so it need not be kept. Nor need an endless run of quotes.
      if (!isAnswer && withheld.length > MAX_WITHHELD) withheld = startOf(withheld);
      withheld += piece;
      isAnswer ||= !NO_ANSWER.startsWith(startOf(withheld));
      if (!isAnswer) return;
      message.add(withheld);
      withheld = '';
    },
    end() {
      message.add(withheld);
      message.end();
    },
  };
}

function leaveUnanswered(question: string, turn: NodeTurn): Exit<'onEmpty'> {
  const text = turn.notify('noAnswer');
  turn.remember(text);
  turn.unanswered = question;
  return { branch: 'onEmpty', outputs: { text } };
}

const hitsOf = (from: string[], turn: NodeTurn) =>
  from.flatMap((id) => (turn.outputOf(id, 'hits') ?? []) as unknown as FoundRecord[]);

/** With no model, these are offered by their titles. */
function candidatesOf(hits: FoundRecord[]) {
  const best = hits.toSorted((one, other) => other.score - one.score).slice(0, MAX_CANDIDATES);
  const labels = distinctLabels(best.map((hit) => recordReference(hit).title));
  return best.map((hit, index) => ({ hit, label: labels[index] as string }));
}

function leaveShown(hit: FoundRecord, turn: NodeTurn): Exit<'next'> {
  turn.sayRecord(hit);
  turn.cite([recordReference(hit)]);
  turn.unanswered = undefined;
  return { branch: 'next', outputs: { text: hit.text } };
}

/** Nothing but a model can tell whether a doubtful hit answers the question, so the visitor is asked. */
function withoutModel(hits: FoundRecord[], turn: NodeTurn): Exit<'next'> {
  const candidates = candidatesOf(hits);
  const best = candidates[0]?.hit as FoundRecord;
  if (!best.isDoubtful) return leaveShown(best, turn);
  turn.notify('didYouMean');
  turn.offer([...candidates.map(({ label }) => label), serverPhrases(turn.language).choices.none]);
  return 'wait';
}

export const answer = defineNodeType({
  type: 'answer',
  display: { order: 50, icon: 'sparkles', colour: 'violet' },
  asksModel: true,
  fields: {
    input: { kind: 'template', purpose: 'input' },
    from: {
      kind: 'nodes',
      output: 'hits',
      otherwise: (id) => because('flow.not_search_node', { id }),
      description: 'The search nodes that it answers from',
    },
    instructions: { kind: 'instructions', optional: true },
    next: { kind: 'branch', ifUnset: 'end', outputs: ['text'] },
    onEmpty: {
      kind: 'branch',
      ifUnset: 'next',
      outputs: ['text'],
      description: 'When they hold no answer; `next` unless given',
    },
    onError: ON_ERROR,
  },
  async enter(node, turn) {
    const question = turn.fillInput(node.input);
    const hits = hitsOf(node.from, turn);
    if (!hits.length) return leaveUnanswered(question, turn);
    if (!turn.hasModel) return withoutModel(hits, turn);

    const records = turn.dataForModel(
      hits.map(({ title, text, url, fields }) => ({ title, text, url, fields })),
    );
    const input = `Records, as JSON data:\n${records}\n\nQuestion:\n${question}`;
    const message = withoutSignal(turn.beginText());
    const { text, error } = await turn.askModel(
      { task: TASK, instructions: node.instructions, input },
      message.add,
    );
    if (startOf(text) === NO_ANSWER) return leaveUnanswered(question, turn);
    message.end();
    if (error) return leaveFailedModel(node, turn, error);
    turn.remember(text);
    turn.cite(hits.map(recordReference));
    turn.unanswered = undefined;
    return { branch: 'next', outputs: { text } };
  },
  resume(node, turn) {
    const text = turn.takeMessage();
    if (text === undefined) return 'wait';
    const chosen = choiceFor(candidatesOf(hitsOf(node.from, turn)), text);
    if (chosen) return leaveShown(chosen.hit, turn);
    const question = turn.fillInput(node.input);
    if (choiceFor([{ label: serverPhrases(turn.language).choices.none }], text))
      return leaveUnanswered(question, turn);
    // They have asked something else, or the same in other words.
    turn.putBack(text);
    return 'back';
  },
});
