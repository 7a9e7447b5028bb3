import { Problem } from '@wakil/contracts';
import { capped } from '@wakil/http-call';
import { because } from '@wakil/phrases';
import type { OidcSettings } from '@wakil/settings';
import * as oidc from 'openid-client';

export interface Checks {
  pkceCodeVerifier: string;
  expectedState: string;
  expectedNonce: string;
}

const messageOf = (error: unknown) => (error as { error?: string }).error ?? (error as Error).message;

const REPLY_BYTES = 100_000;

const cappedFetch: oidc.CustomFetch = async (url, init) => capped(await fetch(url, init), REPLY_BYTES);

async function discover({ issuer, clientId, clientSecret }: OidcSettings): Promise<oidc.Configuration> {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- The settings admit plain HTTP only for an exempt origin.
  const execute = issuer.startsWith('http:') ? [oidc.allowInsecureRequests] : [];
  try {
    return await oidc.discovery(new URL(issuer), clientId, clientSecret, undefined, {
      execute,
      timeout: 10,
      [oidc.customFetch]: cappedFetch,
    });
  } catch (error) {
    throw new Problem('upstream_failed', because('staff.oidc_discovery_failed', { text: messageOf(error) }));
  }
}

export async function authorization(settings: OidcSettings): Promise<{ url: string; checks: Checks }> {
  const checks = {
    pkceCodeVerifier: oidc.randomPKCECodeVerifier(),
    expectedState: oidc.randomState(),
    expectedNonce: oidc.randomNonce(),
  };
  const url = oidc.buildAuthorizationUrl(await discover(settings), {
    redirect_uri: settings.redirectUrl,
    scope: 'openid email',
    state: checks.expectedState,
    nonce: checks.expectedNonce,
    code_challenge: await oidc.calculatePKCECodeChallenge(checks.pkceCodeVerifier),
    code_challenge_method: 'S256',
  });
  return { url: url.href, checks };
}

/** Who the provider says came back. `email` is given only if it can be believed. */
export async function identify(settings: OidcSettings, query: string, checks: Checks) {
  const provider = await discover(settings);
  try {
    const returned = Object.assign(new URL(settings.redirectUrl), { search: query });
    const tokens = await oidc.authorizationCodeGrant(provider, returned, checks);
    const claims = tokens.claims() as oidc.IDToken;
    // The standard lets a provider keep the email out of the ID token.
    const { email, email_verified: verified = settings.trustsEmail } = claims.email
      ? claims
      : await oidc.fetchUserInfo(provider, tokens.access_token, claims.sub);
    return {
      subject: `${claims.iss} ${claims.sub}`,
      email: verified === true && typeof email === 'string' ? email : undefined,
    };
  } catch (error) {
    throw new Problem('login_failed', because('staff.oidc_not_confirmed', { text: messageOf(error) }));
  }
}
