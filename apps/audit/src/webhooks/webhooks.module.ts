import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { Deliveries } from './deliveries';
import { DeliveriesController } from './deliveries.controller';
import { Dispatcher } from './dispatcher';
import { Rounds } from './rounds';
import { Sender } from './sender';
import { Webhooks } from './webhooks';
import { WebhooksController } from './webhooks.controller';

@Module({
  imports: [ServiceModule.forFeature('audit')],
  controllers: [WebhooksController, DeliveriesController],
  providers: [Webhooks, Deliveries, Dispatcher, Rounds, Sender],
})
export class WebhooksModule {}
