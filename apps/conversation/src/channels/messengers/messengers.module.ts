import { Module } from '@nestjs/common';
import { VisitorLimits } from '@wakil/limits';
import { ServiceModule } from '@wakil/service';
import { ParticipantsModule } from '../../participants/participants.module';
import { ChatRow } from '../../storage/chat.entity';
import { ChatLeases } from '../../storage/leases';
import { StorageModule } from '../../storage/storage.module';
import { TurnsModule } from '../../turns/turns.module';
import { ChatSessionsController } from './chat-sessions.controller';
import { ChatStore } from './chat-store';
import { ChatVisitors } from './chat-visitors';
import { ChatWorker } from './chat-worker';
import { ChecksController } from './checks.controller';
import { DeliveryStore } from './delivery-store';
import { Hearing } from './hearing';
import { Intake } from './intake';
import { LinksController } from './links.controller';
import { PlatformCaller } from './platform-caller';
import { Reports } from './reports';
import { Sender } from './sender';
import { Undelivered } from './undelivered';
import { UndeliveredController } from './undelivered.controller';
import { WebhooksController } from './webhooks.controller';

/** LINE and WhatsApp. What differs between them is in libs/messengers. */
@Module({
  imports: [
    ServiceModule.forFeature('conversation', [ChatRow]),
    ParticipantsModule,
    StorageModule,
    TurnsModule,
  ],
  controllers: [
    WebhooksController,
    LinksController,
    UndeliveredController,
    ChatSessionsController,
    ChecksController,
  ],
  providers: [
    ChatLeases,
    ChatStore,
    ChatVisitors,
    ChatWorker,
    DeliveryStore,
    Hearing,
    Intake,
    PlatformCaller,
    Reports,
    Sender,
    Undelivered,
    VisitorLimits,
  ],
  exports: [PlatformCaller],
})
export class MessengersModule {}
