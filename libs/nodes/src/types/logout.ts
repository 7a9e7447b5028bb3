import { defineNodeType } from '../definition/node-type';

export const logout = defineNodeType({
  type: 'logout',
  display: { order: 90, icon: 'leave', colour: 'cyan' },
  forgetsVariables: true,
  fields: { next: { kind: 'branch', ifUnset: 'end' } },
  async enter(_node, turn) {
    await turn.logOut();
    return { branch: 'next' };
  },
});
