import type { JsonObject } from '@wakil/json';
import { Arg } from '../calls/arg';
import { AnyObject, Choice, Flag, Instant, Nested, Text } from '../shapes/fields';
import { ID } from '../shapes/formats';
import { Page, PageQuery } from '../shapes/paging';
import { OAUTH_STATUSES, type OAuthStatus } from './oauth-logins';
import { SessionFilter } from './session-filter';

export const SESSION_TOKEN_PREFIX = 'wks_';

export class NewSession {
  @Text({ format: ID }) agentId!: string;
}

export class OpenedSession {
  @Text() id!: string;
  @Text({ description: "The visitor's bearer token, shown this once" }) token!: string;
}

/** What the visitor typed into a form: a login, its second step, or askable context. */
export class Form {
  @AnyObject({ optional: true }) args?: JsonObject;
}

export class Vouching {
  @Text({ min: 1, max: 16_384 }) jwt!: string;
}

export class LoginState {
  @Flag() loggedIn!: boolean;
}

export class SessionSummary extends LoginState {
  @Text() id!: string;
  @Text() agentId!: string;
  @Instant() createdAt!: Date;
  @Instant({ optional: true, description: 'When the login ends by itself' }) endsAt?: Date;
}

export class Session extends SessionSummary {
  @AnyObject({ description: 'The context fields that the agent lists as `visible`' }) context!: JsonObject;
  @Nested(() => Arg, { optional: true, list: true, description: "The login's form" }) loginForm?: Arg[];
  @Nested(() => Arg, { optional: true, list: true, description: 'The form of a second step that is due' })
  verifyForm?: Arg[];
  @Choice(OAUTH_STATUSES, {
    optional: true,
    description: 'Set if the agent logs in at a provider: how the last try stands',
  })
  oauth?: OAuthStatus;
}

export class SessionQuery extends PageQuery {
  @Text({ optional: true, format: ID }) agentId?: string;
  @SessionFilter() sessionId?: string;
  @Flag({
    optional: true,
    description: "Also those that were revoked and are not yet erased, and an account's that have lapsed",
  })
  withEnded?: boolean;
}

export class ListedSession extends SessionSummary {
  @Flag({ optional: true, description: 'Its token no longer works. What was done in it can still be erased' })
  ended?: boolean;
}

export class SessionPage extends Page {
  @Nested(() => ListedSession, { list: true }) items!: ListedSession[];
}
