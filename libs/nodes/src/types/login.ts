import { because } from '@wakil/phrases';
import { defineNodeType } from '../definition/node-type';

/** The form goes straight to the session service. The flow only sees that the visitor is logged in. */
export const login = defineNodeType({
  type: 'login',
  display: { order: 80, icon: 'enter', colour: 'cyan' },
  isGate: true,
  fields: {
    text: { kind: 'template', purpose: 'said', optional: true },
    next: { kind: 'branch', ifUnset: 'end' },
    onCancel: { kind: 'branch', ifUnset: 'back' },
  },
  checkAgent: ({ context }) =>
    (context?.loginAction ?? context?.oauth) ? undefined : because('flow.login_without_action'),
  enter({ text }, turn) {
    if (turn.isLoggedIn) return { branch: 'next' };
    turn.say(text);
    turn.showLogin('waiting');
    return 'wait';
  },
  resume(_node, turn) {
    if (!turn.isLoggedIn && !turn.isCardCancelled && !turn.hasMessage) return 'wait';
    turn.showLogin(turn.isLoggedIn ? 'completed' : 'cancelled');
    return { branch: turn.isLoggedIn ? 'next' : 'onCancel' };
  },
});
