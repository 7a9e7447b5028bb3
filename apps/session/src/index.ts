import { AttemptRow, oldAttempts } from '@wakil/limits';
import { daysAgo, defineService, digestKeyResealer, DigestKeyRow, sealedColumn } from '@wakil/service';
import { GrantRow } from './grants/grant.entity';
import { SessionModule } from './session.module';
import { migrations } from './storage/migrations';
import { RevokedRow } from './storage/revoked.entity';
import { SessionRow, STATE_OWNER } from './storage/session.entity';
import { VisitRow } from './storage/visit.entity';
import { visitOwner } from './storage/visits';

export const sessionService = defineService({
  name: 'session',
  module: SessionModule,
  replicates: ['agent', 'version', 'secret'],
  entities: [SessionRow, RevokedRow, VisitRow, DigestKeyRow, AttemptRow, GrantRow],
  migrations,
  trims: ({ limits }) => [
    oldAttempts(),
    { table: 'sessions', where: 'idle_since < $1', values: [daysAgo(limits.idleSessionDays + 1)] },
  ],
  resealers: [
    digestKeyResealer,
    sealedColumn('visits', 'name', visitOwner, 'session_id'),
    sealedColumn('sessions', 'state', (id) => STATE_OWNER + id),
  ],
});
