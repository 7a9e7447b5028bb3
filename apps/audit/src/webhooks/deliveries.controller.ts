import { Controller, Param, Query } from '@nestjs/common';
import {
  actorOf,
  type Caller,
  NamedPath,
  ReplayedDeliveries,
  WebhookDelivery,
  WebhookDeliveryPage,
  WebhookDeliveryPath,
  WebhookDeliveryQuery,
} from '@wakil/contracts';
import { CurrentCaller, Route } from '@wakil/service';
import { Deliveries } from './deliveries';

@Controller()
export class DeliveriesController {
  constructor(private readonly deliveries: Deliveries) {}

  @Route('GET', '/v1/webhooks/:id/deliveries', {
    allow: ['admin'],
    summary: "List a webhook's deliveries, newest first",
    reply: WebhookDeliveryPage,
  })
  list(@Param() { id }: NamedPath, @Query() query: WebhookDeliveryQuery): Promise<WebhookDeliveryPage> {
    return this.deliveries.list(id, query);
  }

  @Route('POST', '/v1/webhooks/:id/deliveries/:deliveryId/replay', {
    allow: ['admin'],
    summary: 'Send a delivery again',
  })
  async replay(
    @Param() { id, deliveryId }: WebhookDeliveryPath,
    @CurrentCaller() caller: Caller,
  ): Promise<void> {
    await this.deliveries.replay(id, actorOf(caller), deliveryId);
  }

  @Route('POST', '/v1/webhooks/:id/replay', {
    allow: ['admin'],
    summary: 'Send every failed delivery again',
    reply: ReplayedDeliveries,
  })
  async replayFailed(
    @Param() { id }: NamedPath,
    @CurrentCaller() caller: Caller,
  ): Promise<ReplayedDeliveries> {
    return { count: await this.deliveries.replay(id, actorOf(caller)) };
  }

  @Route('POST', '/v1/webhooks/:id/test', {
    allow: ['admin'],
    summary: 'Send a test event',
    reply: WebhookDelivery,
  })
  test(@Param() { id }: NamedPath, @CurrentCaller() caller: Caller): Promise<WebhookDelivery> {
    return this.deliveries.test(id, actorOf(caller));
  }
}
