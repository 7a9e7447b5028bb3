import { Flag, Text } from '../shapes/fields';

/** Of a session's last login at the provider. `idle`: none was begun, or it is over and has not failed. */
export const OAUTH_STATUSES = ['idle', 'waiting', 'refused', 'failed'] as const;
export type OAuthStatus = (typeof OAUTH_STATUSES)[number];

export class NewOAuthLogin {
  @Text({
    optional: true,
    max: 2000,
    description: "One of the agent's redirectUrls; Wakil's own unless given",
  })
  redirectUrl?: string;
}

export class OAuthLogin {
  @Text({ description: 'Where to send the browser' }) url!: string;
  @Text({ description: 'It finishes the login, once. Keep it with that browser, and out of any address' })
  ticket!: string;
}

export class OAuthReturn {
  @Text({ min: 1, max: 200 }) ticket!: string;
  @Text({ min: 1, max: 16_384, description: 'The whole address to which the provider sent the browser back' })
  url!: string;
  @Text({
    optional: true,
    max: 300,
    description: "From Wakil's pop-up: the origin of the page that opened it",
  })
  opener?: string;
}

export class OAuthOutcome {
  @Flag() loggedIn!: boolean;
  @Text({
    optional: true,
    description: 'A login that a link began takes effect once this is typed into its client',
  })
  code?: string;
}

export class OAuthAddress {
  @Text({ description: 'The redirect address to register with the provider' }) redirectUrl!: string;
}

export class LinkOAuthLogin {
  @Text({ max: 2000, description: "What follows the link's #" }) link!: string;
}
