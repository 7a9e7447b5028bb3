import { Body, Controller } from '@nestjs/common';
import { Account, actorOf, type Caller, PasswordChange, ROLES, SignedIn } from '@wakil/contracts';
import { Client, type ClientInfo, CurrentCaller, Route } from '@wakil/service';
import { Changes } from '../changes/changes';
import { Accounts } from './accounts';
import { PasswordSignIns } from './password-sign-ins';
import { endSignIns, signInOf } from './sign-ins';

const allow = [...ROLES];

@Controller()
export class OwnAccountController {
  constructor(
    private readonly accounts: Accounts,
    private readonly passwords: PasswordSignIns,
    private readonly changes: Changes,
  ) {}

  @Route('GET', '/v1/staff/me', { allow, forTeams: true, summary: 'Read your own account', reply: Account })
  get(@CurrentCaller() caller: Caller): Promise<Account> {
    return this.accounts.get(signInOf(caller).accountId);
  }

  @Route('POST', '/v1/staff/me/password', {
    allow,
    forTeams: true,
    summary: 'Change your password',
    reply: SignedIn,
  })
  changePassword(
    @Body() change: PasswordChange,
    @CurrentCaller() caller: Caller,
    @Client() { address }: ClientInfo,
  ): Promise<SignedIn> {
    return this.passwords.change(signInOf(caller).accountId, change, address);
  }

  @Route('POST', '/v1/staff/me/sign-out', { allow, forTeams: true, summary: 'End this sign-in' })
  signOut(@CurrentCaller() caller: Caller): Promise<void> {
    const { id, accountId } = signInOf(caller);
    return this.changes.make(async (change) => {
      await endSignIns(change, { id });
      change.record('signed_out', { kind: 'staff', id: accountId, actor: actorOf(caller) });
    });
  }
}
