import { Controller, Param, Req } from '@nestjs/common';
import {
  type Channel,
  ChannelCheck,
  ChannelPath,
  channelSecrets,
  faultIf,
  faultsAt,
  webhookPathOf,
} from '@wakil/contracts';
import { type Account, type PlatformAnswer, PLATFORMS } from '@wakil/messengers';
import { because, type Reason } from '@wakil/phrases';
import { publicOriginOf, Replica, Route } from '@wakil/service';
import { Settings } from '@wakil/settings';
import type { FastifyRequest } from 'fastify';
import { channelIn } from './connection';
import { PlatformCaller } from './platform-caller';
import { webhookFault } from './webhook-fault';

@Controller()
export class ChecksController {
  constructor(
    private readonly caller: PlatformCaller,
    private readonly replica: Replica,
    private readonly settings: Settings,
  ) {}

  @Route('POST', '/v1/channels/:agentId/:type/check', {
    allow: ['builder'],
    agent: 'params.agentId',
    status: 200,
    summary: "Find out whether a published channel's token works, and whether LINE sends its webhooks here",
    reply: ChannelCheck,
  })
  async check(@Param() path: ChannelPath, @Req() request: FastifyRequest): Promise<ChannelCheck> {
    const channel = channelIn(this.replica, path);
    const webhookUrl = publicOriginOf(request, this.settings) + webhookPathOf(path.agentId, path.type);
    const faults = channelSecrets(channel).flatMap(([field, name]) =>
      faultIf(
        field !== 'token' && this.replica.secret(name)?.value === undefined,
        field,
        because('channel.secret_unusable', { name }),
      ),
    );
    const account = await this.accountOf(channel);
    if ('reason' in account) {
      const field = account.reason.code === 'platform.not_a_number_id' ? 'phoneNumberId' : 'token';
      return { success: false, webhookUrl, faults: [...faults, ...faultsAt(field, account.reason)] };
    }
    // Meta tells the address only to the app's own token.
    if (channel.type === 'line') faults.push(...faultsAt('webhookUrl', webhookFault(account, webhookUrl)));
    return { success: !faults.length, account: account.name, webhookUrl, faults };
  }

  private async accountOf(channel: Channel): Promise<Account | { reason: Reason }> {
    const platform = PLATFORMS[channel.type];
    const answers: PlatformAnswer[] = [];
    for (const request of platform.accountRequests(channel)) {
      const called = await this.caller.call(channel, request);
      if ('reason' in called) return called;
      answers.push(called.answer);
    }
    return platform.readAccount(answers);
  }
}
