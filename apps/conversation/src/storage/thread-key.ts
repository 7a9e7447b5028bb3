import { actorOf } from '@wakil/contracts';
import { hashToken } from '@wakil/sealing';
import type { Participant } from '../participants/participant';

/** Names a conversation. `stay` says whose it is among the session's visitors. */
export interface ThreadKey {
  hash: string;
  stay: string;
}

/** The stay is part of the hash, so one visitor's threads are out of the next one's reach, even in the same session. */
export const threadKeyOf = ({ caller, agentId, view }: Participant, threadId: string): ThreadKey => ({
  hash: hashToken(JSON.stringify([actorOf(caller), agentId, view.stay, threadId])),
  stay: view.stay,
});
