import { Body, Controller } from '@nestjs/common';
import {
  type Audience,
  FirstAccount,
  FirstRunLink,
  OidcFinish,
  OidcStart,
  PasswordSignIn,
  SignedIn,
  SignInOptions,
} from '@wakil/contracts';
import { Client, type ClientInfo, Route } from '@wakil/service';
import { Settings } from '@wakil/settings';
import { FirstRun } from './first-run';
import { OidcSignIns } from './oidc-sign-ins';
import { PasswordSignIns } from './password-sign-ins';

const allow: Audience[] = ['nobody'];

@Controller()
export class SignInController {
  constructor(
    private readonly firstRun: FirstRun,
    private readonly passwords: PasswordSignIns,
    private readonly oidc: OidcSignIns,
    private readonly settings: Settings,
  ) {}

  @Route('GET', '/v1/staff/sign-in', { allow, summary: 'List the ways to sign in', reply: SignInOptions })
  async options(): Promise<SignInOptions> {
    const { oidc, publicUrl } = this.settings;
    return { firstRun: await this.firstRun.isDue(), oidc: oidc !== undefined, publicUrl };
  }

  @Route('POST', '/v1/staff/sign-in', { allow, summary: 'Sign in with a password', reply: SignedIn })
  signIn(@Body() given: PasswordSignIn, @Client() { address }: ClientInfo): Promise<SignedIn> {
    return this.passwords.signIn(given, address);
  }

  @Route('POST', '/v1/staff/sign-in/oidc', { allow, summary: 'Begin a sign-in by OIDC', reply: OidcStart })
  startOidc(): Promise<OidcStart> {
    return this.oidc.start();
  }

  @Route('POST', '/v1/staff/sign-in/oidc/finish', {
    allow,
    summary: 'Finish a sign-in by OIDC',
    reply: SignedIn,
  })
  finishOidc(@Body() returned: OidcFinish): Promise<SignedIn> {
    return this.oidc.finish(returned);
  }

  @Route('GET', '/v1/staff/first-run', {
    allow: ['admin'],
    summary: 'Get a first-run link',
    reply: FirstRunLink,
  })
  async link(): Promise<FirstRunLink> {
    return { path: await this.firstRun.path() };
  }

  @Route('POST', '/v1/staff/first-run', { allow, summary: 'Create the first admin account', reply: SignedIn })
  createFirst(@Body() account: FirstAccount): Promise<SignedIn> {
    return this.firstRun.finish(account);
  }
}
