import { sayOrAdmitNoAnswer } from '../behaviour/say-or-admit';
import { defineNodeType } from '../definition/node-type';

export const end = defineNodeType({
  type: 'end',
  display: { order: 110, icon: 'flag', colour: 'gray' },
  fields: { text: { kind: 'template', purpose: 'said', optional: true } },
  enter({ text }, turn) {
    sayOrAdmitNoAnswer(text, turn);
    return 'end';
  },
});
