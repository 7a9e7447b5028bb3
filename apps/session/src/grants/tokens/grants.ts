import { Injectable } from '@nestjs/common';
import { type Answer, Problem } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { hashToken } from '@wakil/sealing';
import { Replica } from '@wakil/service';
import { MoreThan } from 'typeorm';
import { Logouts } from '../../logouts/logouts';
import { SessionStore } from '../../storage/session-store';
import { GrantRow } from '../grant.entity';
import { grantHolds } from '../standing';

/** A refresh token is its grant's family, a dot, and a part of its own. */
export const familyOf = (refreshToken: string): string => refreshToken.split('.')[0] ?? '';

/** Finds whose a token is, and ends grants. */
@Injectable()
export class Grants {
  constructor(
    private readonly db: Database,
    private readonly store: SessionStore,
    private readonly replica: Replica,
    private readonly logouts: Logouts,
  ) {}

  async identify(accessHash: string): Promise<Answer<'session.identifyClient'>> {
    const grant = await this.db.manager.findOneBy(GrantRow, {
      accessHash,
      accessEndsAt: MoreThan(new Date()),
    });
    const session = grant && (await this.store.find(grant.sessionId));
    if (!session || !grantHolds(this.replica.find(session.agentId)?.agent, session)) return null;
    const { id, agentId, agentSince, isFromPage } = session;
    return { visitor: { kind: 'visitor', id, agentId, agentSince, isGranted: true }, isFromPage };
  }

  /** By either of its tokens. */
  async revoke(token: string): Promise<void> {
    const grant = await this.db.manager.findOneBy(GrantRow, [
      { accessHash: hashToken(token) },
      { familyHash: hashToken(familyOf(token)) },
    ]);
    if (grant) await this.end(grant, `visitor:${grant.sessionId}`);
  }

  /** Revokes its session, and the grant goes with that. */
  async end({ sessionId }: GrantRow, actor: string): Promise<void> {
    try {
      await this.logouts.revoke(sessionId, actor);
    } catch (error) {
      const wasEndedMeanwhile = error instanceof Problem && error.code === 'not_found';
      if (!wasEndedMeanwhile) throw error;
    }
  }
}
