import { Body, Controller, Param, Query } from '@nestjs/common';
import {
  type Caller,
  NewSecret,
  RevisionQuery,
  Secret,
  SecretList,
  SecretPath,
  SecretTeam,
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
    forTeams: true,
    summary: 'List where each secret is used',
    reply: SecretUses,
  })
  async uses(@CurrentCaller() caller: Caller): Promise<SecretUses> {
    return { items: await this.usage.list(caller) };
  }

  @Route('GET', '/v1/secrets', {
    allow: ['builder'],
    forTeams: true,
    summary: 'List the secrets, without their values',
    reply: SecretList,
  })
  async list(@CurrentCaller() caller: Caller): Promise<SecretList> {
    return { items: await this.secrets.list(caller) };
  }

  @Route('PUT', '/v1/secrets/:name', {
    allow: ['builder'],
    forTeams: true,
    summary: 'Store a secret',
    reply: Secret,
  })
  save(
    @Param() { name }: SecretPath,
    @Query() { ifRevision }: RevisionQuery,
    @Body() secret: NewSecret,
    @CurrentCaller() caller: Caller,
  ): Promise<Secret> {
    return this.secrets.save(name, secret, caller, ifRevision);
  }

  @Route('PUT', '/v1/secrets/:name/team', {
    allow: ['builder'],
    forTeams: true,
    summary: 'Move a secret to a team',
    reply: Secret,
  })
  move(
    @Param() { name }: SecretPath,
    @Body() { team }: SecretTeam,
    @CurrentCaller() caller: Caller,
  ): Promise<Secret> {
    return this.secrets.move(name, team, caller);
  }

  @Route('DELETE', '/v1/secrets/:name', { allow: ['builder'], forTeams: true, summary: 'Delete a secret' })
  delete(@Param() { name }: SecretPath, @CurrentCaller() caller: Caller): Promise<void> {
    return this.secrets.delete(name, caller);
  }
}
