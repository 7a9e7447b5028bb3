import type { Sealer } from '@wakil/sealing';
import type { State } from '../state/state';

export const sealOwner = (conversationId: string): string => `conversation:${conversationId}`;

/** The released format has other names for two of the fields. */
type StoredState = Omit<State, 'messageDigests' | 'repeatFrom'> & {
  heard: State['messageDigests'];
  retell?: State['repeatFrom'];
};

/** In base64. */
export function sealState(
  sealer: Sealer,
  id: string,
  { messageDigests, repeatFrom, ...same }: State,
): string {
  const stored: StoredState = { ...same, heard: messageDigests, retell: repeatFrom };
  return sealer.seal(stored, sealOwner(id));
}

export function openState(sealer: Sealer, id: string, sealed: Buffer): State {
  const { heard, retell, ...same } = sealer.open(sealed, sealOwner(id)) as StoredState;
  return { ...same, messageDigests: heard, repeatFrom: retell };
}
