import { defineNodeType } from '../definition/node-type';

export const condition = defineNodeType({
  type: 'condition',
  display: { order: 70, icon: 'fork', colour: 'gray' },
  isGate: true,
  decides: true,
  fields: {
    value: { kind: 'template', purpose: 'value' },
    test: { kind: 'comparison', description: 'If all of it holds, the flow goes to `next`' },
    next: { kind: 'branch', ifUnset: 'end' },
    otherwise: { kind: 'branch', ifUnset: 'end' },
  },
  enter: ({ value, test }, turn) => ({ branch: turn.compare(value, test) ? 'next' : 'otherwise' }),
});
