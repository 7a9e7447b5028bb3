import { because } from '@wakil/phrases';
import { choiceFor, foldChoice } from '../behaviour/choices';
import type { Fields } from '../definition/fields';
import { defineNodeType, type NodeWith } from '../definition/node-type';
import type { NodeTurn } from '../definition/turn';

const outputs = ['text'];

const fields = {
  text: { kind: 'template', purpose: 'said', optional: true },
  choices: {
    kind: 'list',
    optional: true,
    itemName: 'QuestionChoice',
    max: 30,
    fields: {
      label: { kind: 'plain', maxLength: 200 },
      next: { kind: 'branch', ifUnset: 'next', outputs, description: "The question's own unless given" },
    },
  },
  next: { kind: 'branch', ifUnset: 'end', outputs },
  onOther: {
    kind: 'branch',
    ifUnset: 'askAgain',
    outputs,
    needs: 'choices',
    description: 'For an answer that is none of the choices. Left out, it is asked again',
  },
} as const satisfies Fields;

function offerAndWait({ choices }: NodeWith<typeof fields>, turn: NodeTurn): 'wait' {
  if (choices) turn.offer(choices.map(({ label }) => label));
  return 'wait';
}

export const question = defineNodeType({
  type: 'question',
  display: { order: 20, icon: 'question', colour: 'blue' },
  fields,
  answers({ choices, next, onOther }) {
    if (!choices) return { choices: [], other: { to: next } };
    return {
      choices: choices.map((choice) => ({ label: choice.label, to: choice.next ?? next })),
      other: onOther ? { to: onOther } : undefined,
    };
  },
  check({ choices = [] }) {
    const labels = choices.map(({ label }) => foldChoice(label));
    return labels.flatMap((label, index) =>
      labels.indexOf(label) < index
        ? [{ path: `choices[${index}].label`, reason: because('flow.choice_repeated') }]
        : [],
    );
  },
  enter(node, turn) {
    turn.say(node.text);
    return offerAndWait(node, turn);
  },
  resume(node, turn) {
    const text = turn.takeMessage();
    if (text === undefined) return 'wait';
    const choice = choiceFor(node.choices, text);
    if (choice) return { branch: 'next', to: choice.next, outputs: { text: choice.label } };
    if (node.choices && !node.onOther) {
      turn.notify('chooseOne');
      return offerAndWait(node, turn);
    }
    return { branch: node.choices ? 'onOther' : 'next', outputs: { text: turn.protectAnswer(text) } };
  },
});
