import { defineNodeType } from '../definition/node-type';

export const handoff = defineNodeType({
  type: 'handoff',
  display: { order: 100, icon: 'headset', colour: 'pink' },
  fields: {
    text: { kind: 'template', purpose: 'said', optional: true },
    next: { kind: 'branch', ifUnset: 'end' },
  },
  enter({ text }, turn) {
    turn.say(text);
    turn.handOff();
    return { branch: 'next' };
  },
});
