// Digests of recent messages, so that one that is sent again is not answered again.
import { hashToken } from '@wakil/sealing';
import type { State } from '../storage/conversation';
import type { UserMessage } from './user-message';

const HEARD_MESSAGES = 20;

const digestOf = ({ id, text }: UserMessage) => hashToken(JSON.stringify([id, text]));
/** A PIN could be guessed from a digest of its text. */
const digestWithoutText = ({ id, text }: UserMessage) => hashToken(JSON.stringify([id, text.length]));

/** False if it was heard before. */
export function noteHeard(state: State, message: UserMessage): boolean {
  const digest = digestOf(message);
  if (state.heard.includes(digest) || state.heard.includes(digestWithoutText(message))) return false;
  state.heard = [...state.heard, digest].slice(-HEARD_MESSAGES);
  return true;
}

/** For a message that holds a secret. */
export function forgetText(state: State, message: UserMessage): void {
  const digest = digestOf(message);
  state.heard = state.heard.map((other) => (other === digest ? digestWithoutText(message) : other));
}
