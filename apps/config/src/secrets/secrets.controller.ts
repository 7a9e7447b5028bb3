import { Body, Controller, Param, Query } from '@nestjs/common';
import {
  actorOf,
  type Caller,
  NewSecret,
  RevisionQuery,
  Secret,
  SecretList,
  SecretPath,
  SecretUses,
} from '@wakil/contracts';
import { CurrentCaller, Route } from '@wakil/service';
import { SecretUsage } from './secret-usage';
import { Secrets } from './secrets';

@Controller()
export class SecretsController {
  constructor(
    private readonly secrets: Secrets,
    private readonly usage: SecretUsage,
  ) {}

  @Route('GET', '/v1/secrets/uses', {
    allow: ['builder'],
    summary: 'List where each secret is used',
    reply: SecretUses,
  })
  async uses(): Promise<SecretUses> {
    return { items: await this.usage.list() };
  }

  @Route('GET', '/v1/secrets', {
    allow: ['builder'],
    summary: 'List the secrets, without their values',
    reply: SecretList,
  })
  async list(): Promise<SecretList> {
    return { items: await this.secrets.list() };
  }

  @Route('PUT', '/v1/secrets/:name', { allow: ['builder'], summary: 'Store a secret', reply: Secret })
  save(
    @Param() { name }: SecretPath,
    @Query() { ifRevision }: RevisionQuery,
    @Body() secret: NewSecret,
    @CurrentCaller() caller: Caller,
  ): Promise<Secret> {
    return this.secrets.save(name, secret, actorOf(caller), ifRevision);
  }

  @Route('DELETE', '/v1/secrets/:name', { allow: ['builder'], summary: 'Delete a secret' })
  delete(@Param() { name }: SecretPath, @CurrentCaller() caller: Caller): Promise<void> {
    return this.secrets.delete(name, actorOf(caller));
  }
}
