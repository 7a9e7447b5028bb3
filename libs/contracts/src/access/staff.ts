import { because } from '@wakil/phrases';
import { Choice, Flag, Instant, Nested, Text, type TextFormat } from '../shapes/fields';
import { type Role, ROLES } from './roles';
import { Teams } from './teams';

const EMAIL: TextFormat = { pattern: /^\s*[^\s@]+@[^\s@]+\s*$/, reason: because('format.email') };
const PASSWORD = { max: 1000, format: { pattern: /^[\s\S]{12,}$/, reason: because('format.password') } };

class Person {
  @Text({ format: EMAIL, max: 254 }) email!: string;
  @Text({ min: 1, max: 200 }) name!: string;
}

export class FirstAccount extends Person {
  @Text(PASSWORD) password!: string;
  @Text({ max: 1000, description: 'From the first-run link' }) code!: string;
}

export class NewAccount extends Person {
  @Choice(ROLES) role!: Role;
  @Teams({ min: 1 }) teams?: string[];
  @Text({
    ...PASSWORD,
    optional: true,
    description: 'Needed unless OIDC is set up, which is then the only way in',
  })
  password?: string;
}

export class AccountChange {
  @Text({ optional: true, min: 1, max: 200 }) name?: string;
  @Choice(ROLES, { optional: true }) role?: Role;
  @Teams({ min: 0 }) teams?: string[];
  @Text({ ...PASSWORD, optional: true }) password?: string;
}

export class Account extends Person {
  @Text() id!: string;
  @Choice(ROLES) role!: Role;
  @Teams({ min: 1 }) teams?: string[];
  @Flag() hasPassword!: boolean;
  @Instant() createdAt!: Date;
}

export class AccountList {
  @Nested(() => Account, { list: true }) items!: Account[];
}

export class PasswordSignIn {
  @Text({ format: EMAIL, max: 254 }) email!: string;
  @Text({ max: 1000 }) password!: string;
}

export class PasswordChange {
  @Text({ max: 1000 }) current!: string;
  @Text(PASSWORD) password!: string;
}

export class SignedIn {
  @Text({ description: 'A bearer token for every service, shown this once' }) token!: string;
  @Instant() expiresAt!: Date;
  @Nested(() => Account) account!: Account;
}

export class SignInOptions {
  @Flag({ description: 'There is no admin account yet' }) firstRun!: boolean;
  @Flag() oidc!: boolean;
  @Text({ optional: true, description: '`WAKIL_PUBLIC_URL`, if it is set' }) publicUrl?: string;
}

export class FirstRunLink {
  @Text({ optional: true, description: 'Left out once there is an admin account' }) path?: string;
}

export class OidcStart {
  @Text({ description: 'Where to send the browser' }) url!: string;
  @Text({ description: 'For that browser to keep, and give back' }) pending!: string;
}

export class OidcFinish {
  @Text({ max: 2000 }) pending!: string;
  @Text({ max: 16_384, description: 'The query that the provider sent the browser back with' })
  query!: string;
}

export class ActorName {
  @Text({ description: 'As the log spells it: staff:<id> or key:<id>' }) actor!: string;
  @Text() name!: string;
}

export class ActorNames {
  @Nested(() => ActorName, { list: true }) items!: ActorName[];
}

export const SIGN_IN_TOKEN_PREFIX = 'wkp_';
