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
import { Logouts } from '../logouts/logouts';
import { Sessions } from '../sessions/sessions';
import { type LoginRequest, Logins } from './logins';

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
    @Client() client: ClientInfo,
  ): Promise<LoginState> {
    const request = await this.requestOf(id, caller, client, args);
    await this.logins.admit(request, await this.logins.logIn(request, args));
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
    @Client() client: ClientInfo,
  ): Promise<LoginState> {
    const request = await this.requestOf(id, caller, client, args);
    await this.logins.admit(request, await this.logins.verify(request, args));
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
    @Client() client: ClientInfo,
  ): Promise<LoginState> {
    const request = await this.requestOf(id, caller, client);
    await this.logins.admit(request, await this.logins.identify(request, jwt));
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

  private async requestOf(
    id: string,
    caller: Caller,
    { address }: ClientInfo,
    args?: object,
  ): Promise<LoginRequest> {
    // Each try goes on record.
    await this.limits.admitArgs(caller, args);
    return {
      session: await this.sessions.reach(id, caller),
      actor: actorOf(caller),
      address: caller.kind === 'visitor' ? address : undefined,
    };
  }
}
