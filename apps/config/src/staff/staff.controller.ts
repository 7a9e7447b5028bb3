import { Body, Controller, Param } from '@nestjs/common';
import {
  Account,
  AccountChange,
  AccountList,
  ActorNames,
  actorOf,
  type Caller,
  MintedPath,
  NewAccount,
} from '@wakil/contracts';
import { CurrentCaller, Route } from '@wakil/service';
import { Accounts } from './accounts';

@Controller()
export class StaffController {
  constructor(private readonly accounts: Accounts) {}

  @Route('GET', '/v1/staff', { allow: ['admin'], summary: 'List the staff accounts', reply: AccountList })
  async list(): Promise<AccountList> {
    return { items: await this.accounts.list() };
  }

  @Route('GET', '/v1/staff/names', {
    allow: ['operator', 'auditor', 'builder'],
    forTeams: true,
    summary: 'Name the people and keys in the log',
    reply: ActorNames,
  })
  async names(@CurrentCaller() caller: Caller): Promise<ActorNames> {
    return { items: await this.accounts.names(caller) };
  }

  @Route('POST', '/v1/staff', { allow: ['admin'], summary: 'Create an account', reply: Account, status: 201 })
  create(@Body() account: NewAccount, @CurrentCaller() caller: Caller): Promise<Account> {
    return this.accounts.create(account, actorOf(caller));
  }

  @Route('PATCH', '/v1/staff/:id', {
    allow: ['admin'],
    summary: 'Change an account; a new role, team or password signs it out',
    reply: Account,
  })
  change(
    @Param() { id }: MintedPath,
    @Body() change: AccountChange,
    @CurrentCaller() caller: Caller,
  ): Promise<Account> {
    return this.accounts.change(id, change, actorOf(caller));
  }

  @Route('DELETE', '/v1/staff/:id', { allow: ['admin'], summary: 'Remove an account and sign it out' })
  remove(@Param() { id }: MintedPath, @CurrentCaller() caller: Caller): Promise<void> {
    return this.accounts.remove(id, actorOf(caller));
  }
}
