import { Body, Controller, Param } from '@nestjs/common';
import {
  actorOf,
  type Audience,
  type Caller,
  Form,
  LoginState,
  MintedPath,
  Vouching,
} from '@wakil/contracts';
import { VisitorLimits } from '@wakil/limits';
import { Client, type ClientInfo, CurrentCaller, Route } from '@wakil/service';
import { Sessions } from '../sessions/sessions';
import { type Knocking, Logins } from './logins';
import { Logouts } from './logouts';

const allow: Audience[] = ['visitor', 'runner'];

@Controller()
export class LoginsController {
  constructor(
    private readonly sessions: Sessions,
    private readonly logins: Logins,

    private readonly logouts: Logouts,
    private readonly limits: VisitorLimits,
  ) {}

  @Route('POST', '/v1/sessions/:id/login', {
    allow,
    agent: 'any',
    summary: 'Log the visitor in',
    reply: LoginState,
  })
  async logIn(
    @Param() { id }: MintedPath,
    @Body() { args }: Form,
    @CurrentCaller() caller: Caller,
    @Client() from: ClientInfo,
  ): Promise<LoginState> {
    const knocking = await this.knock(id, caller, from, args);
    await this.logins.admit(knocking, await this.logins.logIn(knocking, args));
    return { loggedIn: true };
  }

  @Route('POST', '/v1/sessions/:id/verify', {
    allow,
    agent: 'any',
    summary: "Give a login's second step",
    reply: LoginState,
  })
  async verify(
    @Param() { id }: MintedPath,
    @Body() { args }: Form,
    @CurrentCaller() caller: Caller,
    @Client() from: ClientInfo,
  ): Promise<LoginState> {
    const knocking = await this.knock(id, caller, from, args);
    await this.logins.admit(knocking, await this.logins.verify(knocking, args));
    return { loggedIn: true };
  }

  @Route('POST', '/v1/sessions/:id/identify', {
    allow,
    agent: 'any',
    summary: 'Log in with a JWT from the site',
    reply: LoginState,
  })
  async identify(
    @Param() { id }: MintedPath,
    @Body() { jwt }: Vouching,
    @CurrentCaller() caller: Caller,
    @Client() from: ClientInfo,
  ): Promise<LoginState> {
    const knocking = await this.knock(id, caller, from);
    await this.logins.admit(knocking, await this.logins.identify(knocking, jwt));
    return { loggedIn: true };
  }

  @Route('POST', '/v1/sessions/:id/logout', {
    allow,
    agent: 'any',
    isUnlimited: true,
    summary: 'Log the visitor out',
    reply: LoginState,
  })
  async logOut(@Param() { id }: MintedPath, @CurrentCaller() caller: Caller): Promise<LoginState> {
    const session = await this.sessions.reach(id, caller);
    // No limit may keep a visitor logged in.
    if (session.state.subject === undefined) await this.limits.admitInput(caller, null);
    await this.logouts.logOut(session, actorOf(caller));
    return { loggedIn: false };
  }

  @Route('DELETE', '/v1/sessions/:id', {
    allow: ['admin'],
    agent: 'any',
    summary: 'Revoke a session and its token',
  })
  revoke(@Param() { id }: MintedPath, @CurrentCaller() caller: Caller): Promise<void> {
    return this.logouts.revoke(id, actorOf(caller));
  }

  private async knock(id: string, caller: Caller, { address }: ClientInfo, args?: object): Promise<Knocking> {
    // Each try goes on record.
    await this.limits.admitArgs(caller, args);
    return {
      session: await this.sessions.reach(id, caller),
      actor: actorOf(caller),
      address: caller.kind === 'visitor' ? address : undefined,
    };
  }
}
