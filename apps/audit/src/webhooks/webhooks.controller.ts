import { Body, Controller, Param, Query } from '@nestjs/common';
import {
  actorOf,
  type Caller,
  NamedPath,
  NewWebhook,
  RevisionQuery,
  SavedWebhook,
  SecretRotation,
  Webhook,
  WebhookList,
} from '@wakil/contracts';
import { CurrentCaller, Route } from '@wakil/service';
import { EVENT_TYPES } from './event-types';
import { Webhooks } from './webhooks';

@Controller()
export class WebhooksController {
  constructor(private readonly webhooks: Webhooks) {}

  @Route('GET', '/v1/webhooks', { allow: ['admin'], summary: 'List the webhooks', reply: WebhookList })
  async list(): Promise<WebhookList> {
    return { items: await this.webhooks.list(), eventTypes: EVENT_TYPES };
  }

  @Route('GET', '/v1/webhooks/:id', { allow: ['admin'], summary: 'Read a webhook', reply: Webhook })
  get(@Param() { id }: NamedPath): Promise<Webhook> {
    return this.webhooks.get(id);
  }

  @Route('PUT', '/v1/webhooks/:id', {
    allow: ['admin'],
    summary: 'Make or change a webhook',
    reply: SavedWebhook,
  })
  save(
    @Param() { id }: NamedPath,
    @Query() { ifRevision }: RevisionQuery,
    @Body() webhook: NewWebhook,
    @CurrentCaller() caller: Caller,
  ): Promise<SavedWebhook> {
    return this.webhooks.save(id, webhook, actorOf(caller), ifRevision);
  }

  @Route('DELETE', '/v1/webhooks/:id', { allow: ['admin'], summary: 'Delete a webhook' })
  delete(@Param() { id }: NamedPath, @CurrentCaller() caller: Caller): Promise<void> {
    return this.webhooks.delete(id, actorOf(caller));
  }

  @Route('POST', '/v1/webhooks/:id/pause', {
    allow: ['admin'],
    summary: "Hold a webhook's events back",
    reply: Webhook,
  })
  pause(@Param() { id }: NamedPath, @CurrentCaller() caller: Caller): Promise<Webhook> {
    return this.webhooks.setStatus(id, 'paused', actorOf(caller));
  }

  @Route('POST', '/v1/webhooks/:id/resume', {
    allow: ['admin'],
    summary: 'Let a paused or disabled webhook go on',
    reply: Webhook,
  })
  resume(@Param() { id }: NamedPath, @CurrentCaller() caller: Caller): Promise<Webhook> {
    return this.webhooks.setStatus(id, 'active', actorOf(caller));
  }

  @Route('POST', '/v1/webhooks/:id/rotate', {
    allow: ['admin'],
    summary: 'Give a webhook a new secret',
    reply: SavedWebhook,
  })
  rotate(
    @Param() { id }: NamedPath,
    @Body() rotation: SecretRotation,
    @CurrentCaller() caller: Caller,
  ): Promise<SavedWebhook> {
    return this.webhooks.rotate(id, rotation, actorOf(caller));
  }
}
