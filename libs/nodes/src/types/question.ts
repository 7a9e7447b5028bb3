import { because, serverPhrases } from '@wakil/phrases';
import { foldText } from '@wakil/typed';
import {
  choiceFor,
  choiceInPart,
  choiceMentioned,
  distinctLabels,
  withoutAnswer,
} from '../behaviour/choices';
import { EXPECTING_FIELDS, expectingFaults, readAnswer, valueMentioned } from '../behaviour/expected-values';
import {
  itemsOf,
  LIST_FIELDS,
  type ListedChoice,
  listedChoices,
  pageSizeOf,
} from '../behaviour/listed-choices';
import type { BranchNames, Fields } from '../definition/fields';
import { defineNodeType, type Exit, type NodeWith } from '../definition/node-type';
import type { NodeTurn } from '../definition/turn';

/** How far into a list a sentence's words are looked for. */
const MAX_MENTIONED = 300;

const fields = {
  text: { kind: 'template', purpose: 'said', optional: true },
  choices: {
    kind: 'list',
    optional: true,
    itemName: 'QuestionChoice',
    max: 30,
    fields: {
      label: { kind: 'template', purpose: 'label' },
      next: {
        kind: 'branch',
        ifUnset: 'next',
        outputs: ['text', 'value'],
        description: "The question's own unless given",
      },
    },
  },
  choicesFrom: { kind: 'group', optional: true, itemName: 'ChoicesFrom', fields: LIST_FIELDS },
  ...EXPECTING_FIELDS,
  next: { kind: 'branch', ifUnset: 'end', outputs: ['text', 'value', 'item'] },
  onOther: {
    kind: 'branch',
    ifUnset: 'askAgain',
    outputs: ['text'],
    needs: ['choices', 'choicesFrom', 'expects', 'pattern'],
    description:
      'For an answer that is none of the choices, and not what it expects. Left out, it is asked again',
  },
  onEmpty: {
    kind: 'branch',
    ifUnset: 'menu',
    needs: ['choicesFrom'],
    skipsWait: true,
    description: 'For a list with no items',
  },
} as const satisfies Fields;

type Node = NodeWith<typeof fields>;
type Leaving = Exit<BranchNames<typeof fields>>;
type Choice = ListedChoice | { label: string; next?: string };

const takesTyping = ({ choices, choicesFrom, expects, pattern }: Node) =>
  !!(expects ?? pattern) || !(choices ?? choicesFrom);

/** What can be chosen, with the first `count` of the list. The node's counter is the number of pages turned. */
function choicesOf(node: Node, turn: NodeTurn, count?: number) {
  const { choices = [], choicesFrom } = node;
  const { more } = serverPhrases(turn.language).choices;
  const labels = distinctLabels(choices.map(({ label }) => turn.fillLabel(label).trim() || '–'));
  const fixed = choices.map(({ next }, index) => ({ label: labels[index] as string, next }));
  if (!choicesFrom) return { fixed, listed: [], page: [] };
  const size = pageSizeOf(choicesFrom);
  const { choices: listed, total } = listedChoices(choicesFrom, turn, count ?? size * (turn.counter + 1), [
    ...labels,
    more,
  ]);
  return {
    fixed,
    listed,
    page: listed.slice(size * turn.counter),
    more: total > listed.length ? more : undefined,
  };
}

/** The question's text is said only once its choices could be filled. */
function offerAndWait(node: Node, turn: NodeTurn, text?: Node['text']): 'wait' {
  const { fixed, page, more } = choicesOf(node, turn);
  if (text) turn.say(text);
  const labels = [
    ...page.map(({ label }) => label),
    ...(more ? [more] : []),
    ...fixed.map(({ label }) => label),
  ];
  if (labels.length) turn.offer(labels, node.choicesFrom && itemsOf(node.choicesFrom, page, turn));
  return 'wait';
}

function leaveWith(choice: Choice, node: Node, turn: NodeTurn): Leaving {
  const text = choice.label;
  if ('item' in choice) return { branch: 'next', outputs: { text, item: choice.item } };
  const answer = readAnswer(node, text, turn);
  return {
    branch: 'next',
    to: choice.next,
    outputs: { text, value: 'value' in answer ? answer.value : null },
  };
}

/** For a message that led here, and may hold the answer already. */
function leaveIfMentioned(node: Node, turn: NodeTurn): Leaving | undefined {
  const text = turn.takeMention();
  if (text === undefined) return undefined;
  if (takesTyping(node)) {
    const outputs = valueMentioned(node, text, turn);
    if (outputs) turn.leaveMention(withoutAnswer(text, outputs.text));
    return outputs && { branch: 'next', outputs };
  }
  const { fixed, listed } = choicesOf(node, turn, MAX_MENTIONED);
  const choice = choiceMentioned<Choice>(node.choicesFrom ? listed : fixed, text);
  if (choice) turn.leaveMention(withoutAnswer(text, choice.label));
  return choice && leaveWith(choice, node, turn);
}

async function takeAnswer(node: Node, turn: NodeTurn, text: string): Promise<Leaving> {
  const { fixed, listed, more } = choicesOf(node, turn);
  const choice = choiceFor<Choice>([...fixed, ...listed], text) ?? choiceInPart(listed, text);
  if (choice) return leaveWith(choice, node, turn);
  if (more && choiceFor([{ label: more }], text)) {
    turn.counter++;
    return offerAndWait(node, turn);
  }
  const answer = takesTyping(node) ? readAnswer(node, text, turn) : { notice: 'chooseOne' as const };
  if (await turn.turnsToMenu(text, 'notice' in answer && !node.onOther)) return 'menu';
  if ('value' in answer || node.onOther) {
    const kept = turn.protectAnswer(text);
    // Where a stand-in has taken the answer's place, the value would still tell the secret.
    const value = 'value' in answer && kept === text ? answer.value : kept;
    return { branch: 'value' in answer ? 'next' : 'onOther', outputs: { text: kept, value } };
  }
  turn.protectAnswer(text);
  turn.notify(answer.notice, { detail: 'detail' in answer ? answer.detail : undefined });
  return offerAndWait(node, turn, answer.notice === 'chooseOne' ? undefined : node.text);
}

export const question = defineNodeType({
  type: 'question',
  display: { order: 20, icon: 'question', colour: 'blue' },
  fields,
  outputNeeds: { item: ['choicesFrom'], value: ['expects', 'pattern'] },
  answers(node) {
    const { choices = [], choicesFrom, expects, pattern, next, onOther } = node;
    return {
      choices: [...choices, ...(choicesFrom ? [{ label: choicesFrom.label, next }] : [])].map((choice) => ({
        label: choice.label,
        to: choice.next ?? next,
      })),
      other: takesTyping(node) ? { to: next } : onOther ? { to: onOther } : undefined,
      isRecognisable: expects !== 'secret' && !!(node.choices ?? choicesFrom ?? expects ?? pattern),
      isSecret: expects === 'secret',
    };
  },
  check(node) {
    const { choices = [], choicesFrom, expects, pattern } = node;
    const labels = choices.map(({ label }) => foldText(label));
    return [
      ...choices.flatMap(({ next }, index) => [
        ...(labels.indexOf(labels[index] as string) < index
          ? [{ path: `choices[${index}].label`, reason: because('flow.choice_repeated') }]
          : []),
        ...(choicesFrom && !next
          ? [{ path: `choices[${index}]`, reason: because('flow.choice_needs_next') }]
          : []),
      ]),
      ...(choicesFrom && (expects ?? pattern)
        ? [{ path: 'choicesFrom', reason: because('flow.list_and_expects') }]
        : []),
      ...expectingFaults(node),
    ];
  },
  checkAgent: ({ imageHosts }, { choicesFrom }) =>
    choicesFrom?.image && !imageHosts?.length ? because('flow.no_image_hosts') : undefined,
  enter(node, turn) {
    const isEmpty = node.choicesFrom && !turn.fillList(node.choicesFrom.list).length;
    if (isEmpty && !node.onEmpty && !node.choices) turn.notify('nothingToChoose');
    if (isEmpty && (node.onEmpty ?? !node.choices)) return { branch: 'onEmpty' };
    const answered = leaveIfMentioned(node, turn);
    if (answered) return answered;
    return offerAndWait(node, turn, node.text);
  },
  resume(node, turn) {
    const text = turn.takeMessage();
    return text === undefined ? 'wait' : takeAnswer(node, turn, text);
  },
});
