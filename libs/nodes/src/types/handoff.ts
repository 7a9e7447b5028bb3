import type { BranchNames, Fields } from '../definition/fields';
import { defineNodeType, type Exit } from '../definition/node-type';
import type { NodeTurn } from '../definition/turn';

export const WAIT_SECONDS = 300;
export const MAX_WAIT_SECONDS = 7 * 86_400;

const fields = {
  text: { kind: 'template', purpose: 'said', optional: true },
  waitSeconds: {
    kind: 'integer',
    optional: true,
    min: 1,
    max: MAX_WAIT_SECONDS,
    default: WAIT_SECONDS,
    description: `How long it waits for a person; ${WAIT_SECONDS} unless given`,
  },
  next: { kind: 'branch', ifUnset: 'end', description: 'When the operator gives the conversation back' },
  onNobody: { kind: 'branch', ifUnset: 'back', description: 'When nobody has come in time' },
} as const satisfies Fields;

function leave(turn: NodeTurn): Exit<BranchNames<typeof fields>> {
  if (!turn.handoff) return { branch: 'next' };
  if (turn.handoff !== 'missed') return 'wait';
  turn.notify('nobodyCame');
  return { branch: 'onNobody' };
}

export const handoff = defineNodeType({
  type: 'handoff',
  display: { order: 100, icon: 'headset', colour: 'pink' },
  waitsForPerson: true,
  fields,
  enter({ text, waitSeconds = WAIT_SECONDS }, turn) {
    if (text) turn.say(text);
    else turn.notify('handedOff');
    turn.handOff(waitSeconds);
    return leave(turn);
  },
  resume: (_node, turn) => leave(turn),
});
