import type { Agent } from '@wakil/contracts';
import { stayIn, type StoredSession } from '../state/session-state';

/** Whether a person can log in on Wakil's own page. A site's signed identity needs that site. */
export const hasOwnLogin = ({ context }: Agent): boolean => Boolean(context?.loginAction ?? context?.oauth);

/** A grant holds while the person who gave it is in its session. They are its first visitor, whose stay has no name. */
export const grantHolds = (agent: Agent | undefined, { state }: StoredSession): boolean =>
  agent?.mcp?.oauth === true && stayIn(state) === '' && (state.login !== undefined || !hasOwnLogin(agent));
