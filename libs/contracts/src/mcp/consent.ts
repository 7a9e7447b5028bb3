// What the page sends and gets on which a person lets an MCP client act for them.
import { Arg } from '../calls/arg';
import { type Language, LANGUAGES } from '../language';
import { OAUTH_STATUSES, type OAuthStatus } from '../sessions/oauth-logins';
import { Form } from '../sessions/sessions';
import { Choice, Flag, Nested, Text } from '../shapes/fields';

export class ConsentQuery {
  @Text({ max: 16_384, description: "The query of the client's authorization request" }) query!: string;
}

export class AskingClient {
  @Text({ optional: true, description: 'As the client gives it. Nobody has checked it' }) name?: string;
  @Text({ optional: true, description: 'The host of its metadata document' }) publisher?: string;
  @Text({ description: 'The host that gets the code' }) returnsTo!: string;
  @Flag({ description: "That host is the person's own device" }) isLocal!: boolean;
  @Text({ description: 'Where the browser goes after a no' }) denyUrl!: string;
}

export class ConsentView {
  @Text() agentName!: string;
  @Choice(LANGUAGES) language!: Language;
  @Nested(() => AskingClient, { optional: true }) client?: AskingClient;
  @Text({ optional: true, description: 'In place of `client`: why the request cannot be used' })
  fault?: string;
}

/** What comes next on the page. */
export class ConsentStep {
  @Text({ optional: true, description: 'For the login. The page keeps it in memory alone' }) ticket?: string;
  @Nested(() => Arg, { optional: true, list: true }) loginForm?: Arg[];
  @Nested(() => Arg, { optional: true, list: true, description: 'The form of a second step that is due' })
  secondStep?: Arg[];
  @Choice(OAUTH_STATUSES, { optional: true, description: 'Set if the login is at a provider' })
  oauth?: OAuthStatus;
  @Text({ optional: true, description: 'Where the browser takes the code' }) returnUrl?: string;
}

export class ConsentTicket {
  @Text({ max: 32_768 }) ticket!: string;
}

export class ConsentLogin extends Form {
  @Text({ max: 32_768 }) ticket!: string;
  @Choice(['login', 'verify']) form!: 'login' | 'verify';
}
