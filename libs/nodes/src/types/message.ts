import { because } from '@wakil/phrases';
import { sayOrAdmitNoAnswer } from '../behaviour/say-or-admit';
import { defineNodeType } from '../definition/node-type';
import type { Reference } from '../definition/turn';

export const message = defineNodeType({
  type: 'message',
  display: { order: 10, icon: 'speech', colour: 'blue' },
  onlySpeaks: true,
  fields: {
    text: { kind: 'template', purpose: 'said' },
    from: {
      kind: 'nodes',
      optional: true,
      output: 'references',
      otherwise: (id) => because('flow.not_search_or_action_node', { id }),
      description: 'Nodes to show as its references',
    },
    next: { kind: 'branch', ifUnset: 'end' },
  },
  enter({ text, from = [] }, turn) {
    sayOrAdmitNoAnswer(text, turn);
    turn.cite(from.flatMap((id) => (turn.outputOf(id, 'references') ?? []) as unknown as Reference[]));
    return { branch: 'next' };
  },
});
