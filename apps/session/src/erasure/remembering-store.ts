import { Injectable } from '@nestjs/common';
import { Database } from '@wakil/database';
import { Outbox } from '@wakil/messaging';
import { Sealer } from '@wakil/sealing';
import type { SessionState } from '../sessions/session-state';
import { SessionStore } from '../sessions/session-store';

export const visitOwner = (sessionId: string): string => `visit:${sessionId}`;

/** The hash of the account name or, for a visitor whom the site vouched for, of the JWT's subject. */
export const nameIn = ({ account, subject }: SessionState): string | undefined => account || subject;

/** A session forgets its visitor at a logout, while their runs stay. This keeps the link that an erasure needs. */
@Injectable()
export class RememberingStore extends SessionStore {
  constructor(
    private readonly visits: Database,
    outbox: Outbox,
    private readonly names: Sealer,
  ) {
    super(visits, outbox, names);
  }

  override async change(...change: Parameters<SessionStore['change']>) {
    const changed = await super.change(...change);
    const name = changed && nameIn(changed.after.state);
    if (name && name !== nameIn(changed.before)) {
      const { id } = changed.after;
      await this.visits.rows(
        `INSERT INTO session.visits SELECT gen_random_uuid(), id, agent_id, decode($2, 'base64') FROM session.sessions WHERE id = $1`,
        [id, this.names.seal({ account: name }, visitOwner(id))],
      );
    }
    return changed;
  }
}
