import { Module } from '@nestjs/common';
import { AgentCalls } from '@wakil/agent-calls';
import { VisitorLimits } from '@wakil/limits';
import { daysAgo, defineService, sealedColumn, ServiceModule } from '@wakil/service';
import { Erasures } from './erasure/erasures';
import { ErasuresController } from './erasure/erasures.controller';
import { visitOwner } from './erasure/visits';
import { Attempts } from './logins/attempts';
import { LinkFormsController } from './logins/link-forms.controller';
import { LinkLogins } from './logins/link-logins';
import { Logins } from './logins/logins';
import { LoginsController } from './logins/logins.controller';
import { Logouts } from './logins/logouts';
import { Vouchers } from './logins/vouchers';
import { migrations } from './migrations';
import { DueSessions } from './refreshes/due-sessions';
import { Refresher } from './refreshes/refresher';
import { RefreshesController } from './refreshes/refreshes.controller';
import { DeletedAgentsController } from './sessions/deleted-agents.controller';
import { EmbedsController } from './sessions/embeds.controller';
import { SessionStore } from './sessions/session-store';
import { SessionRow, STATE_OWNER } from './sessions/session.entity';
import { Sessions } from './sessions/sessions';
import { SessionsController } from './sessions/sessions.controller';
import { VisitsController } from './sessions/visits.controller';

@Module({
  imports: [ServiceModule.forFeature('session')],
  controllers: [
    DeletedAgentsController,
    EmbedsController,
    ErasuresController,
    SessionsController,
    VisitsController,
    LoginsController,
    LinkFormsController,
    RefreshesController,
  ],
  providers: [
    AgentCalls,
    VisitorLimits,
    SessionStore,
    Erasures,
    Sessions,
    Attempts,
    Logins,
    LinkLogins,
    Vouchers,
    Logouts,
    Refresher,
    DueSessions,
  ],
})
class SessionModule {}

export const sessionService = defineService({
  name: 'session',
  module: SessionModule,
  replicates: ['agent', 'version', 'secret'],
  entities: [SessionRow],
  migrations,
  trims: ({ limits }) => [
    { table: 'attempts', where: 'ends_at < $1', values: [new Date()] },
    { table: 'sessions', where: 'idle_since < $1', values: [daysAgo(limits.idleSessionDays + 1)] },
  ],
  resealers: [
    sealedColumn('visits', 'name', visitOwner, 'session_id'),
    sealedColumn('sessions', 'state', (id) => STATE_OWNER + id),
  ],
});
