import type { SessionSummary } from '@wakil/contracts';
import { endOf, type StoredSession } from '../state/session-state';

export function summaryOf({ id, agentId, createdAt, state }: StoredSession): SessionSummary {
  const { login } = state;
  const endsAt = login && endOf(login);
  return {
    id,
    agentId,
    createdAt,
    loggedIn: login !== undefined,
    endsAt: endsAt ? new Date(endsAt) : undefined,
  };
}
