import { Controller } from '@nestjs/common';
import type { Answer, Ask } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { Answers } from '@wakil/messaging';
import { In, IsNull } from 'typeorm';
import { VisitRow } from '../storage/visit.entity';
import { AccountIndex } from './account-index';
import { namesOfEither } from './names';

@Controller()
export class AccountsController {
  constructor(
    private readonly db: Database,
    private readonly index: AccountIndex,
  ) {}

  @Answers('session.stays')
  async stays({ account }: Ask<'session.stays'>): Promise<Answer<'session.stays'>> {
    const names = namesOfEither(account);
    const visits = await this.index.visitsOf(names);
    // A visit from format 2 does not know its stay. Where two visitors have one, nothing tells whose a conversation was.
    const sessionId = In(visits.filter(({ stay }) => stay === null).map((visit) => visit.sessionId));
    const beside = await this.db.manager.findBy(VisitRow, { sessionId, stay: IsNull() });
    const shared = new Set(
      beside.filter((visit) => !names.includes(this.index.nameOf(visit))).map((visit) => visit.sessionId),
    );
    return visits
      .filter((visit) => visit.stay !== null || !shared.has(visit.sessionId))
      .map((visit) => ({
        sessionId: visit.sessionId,
        from: visit.stay ?? undefined,
        until: visit.until ?? undefined,
      }));
  }
}
