// A message that is sent again is not answered again. Recent ones are known by their digests.
import { hashToken } from '@wakil/sealing';
import type { State } from './state';

const RECENT_MESSAGES = 20;

interface Received {
  id: string;
  text: string;
}

const digestOf = ({ id, text }: Received) => hashToken(JSON.stringify([id, text]));
const digestWithoutText = ({ id, text }: Received) => hashToken(JSON.stringify([id, text.length]));

/** Notes the message. False if it was received before. */
export function noteReceived(state: State, message: Received): boolean {
  const { messageDigests: known } = state;
  const digest = digestOf(message);
  if (known.includes(digest) || known.includes(digestWithoutText(message))) return false;
  state.messageDigests = [...known, digest].slice(-RECENT_MESSAGES);
  return true;
}

/** For a message that holds a secret, since a PIN could be guessed from a digest of its text. */
export function forgetText(state: State, message: Received): void {
  const digest = digestOf(message);
  state.messageDigests = state.messageDigests.map((other) =>
    other === digest ? digestWithoutText(message) : other,
  );
}
