import { Choice, Text, TextMap } from '../shapes/fields';
import { ID } from '../shapes/formats';

const URL_TEXT = { optional: true, min: 1, max: 2000 } as const;

/** The login at the company's own OAuth 2 or OpenID Connect provider. */
export class OAuthSetting {
  @Text({ ...URL_TEXT, description: 'Its endpoints are discovered, unless a tokenUrl is given' })
  issuer?: string;
  @Text(URL_TEXT) authorizationUrl?: string;
  @Text(URL_TEXT) tokenUrl?: string;
  @Text(URL_TEXT) userinfoUrl?: string;
  @Text(URL_TEXT) revocationUrl?: string;
  @Text({ min: 1, max: 2000 }) clientId!: string;
  @Text({ optional: true, format: ID, description: 'The name of the secret that holds the client secret' })
  secret?: string;
  @Choice(['basic', 'body'], {
    optional: true,
    description: 'Where the id and secret go; basic unless given',
  })
  clientAuth?: 'basic' | 'body';
  @Text({
    optional: true,
    max: 4000,
    description: 'Scopes, separated by spaces; openid unless given, if there is an issuer',
  })
  scope?: string;
  @TextMap({ optional: true, description: 'More parameters of the authorization request, such as prompt' })
  params?: Record<string, string>;
  @Text({
    optional: true,
    min: 1,
    max: 500,
    description: 'The path of the claim that names the account; $.sub unless given',
  })
  subject?: string;
  @TextMap({ optional: true, description: 'Context field to its path in the ID token or in userinfo' })
  claims?: Record<string, string>;
  @Text({
    ...URL_TEXT,
    list: { max: 50 },
    description: "Your own apps' addresses, to which a login may return in place of Wakil's",
  })
  redirectUrls?: string[];
}

/** The context fields that every login at a provider sets, as far as the provider gives them. */
export const OAUTH_FIELDS = ['token', 'refresh_token', 'expired_at'];

export const oauthScopeOf = ({ scope, issuer }: OAuthSetting): string => scope ?? (issuer ? 'openid' : '');

/** Whether the provider is asked for an ID token. */
export const usesOpenId = (setting: OAuthSetting): boolean =>
  oauthScopeOf(setting).split(' ').includes('openid');
