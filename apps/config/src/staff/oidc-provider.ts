import { Problem } from '@wakil/contracts';
import { capped, operatorAgent } from '@wakil/http-call';
import { because } from '@wakil/phrases';
import type { Network, OidcSettings } from '@wakil/settings';
import * as oidc from 'openid-client';
import { fetch } from 'undici';
import { believedEmail } from './oidc-email';

export interface Checks {
  pkceCodeVerifier: string;
  expectedState: string;
  expectedNonce: string;
}

/** A failed connection keeps its code, such as an unknown certificate's, in its cause. */
function messageOf(failure: unknown): string {
  const { error, message, cause } = failure as Error & { error?: string; cause?: { code?: string } };
  return error ?? (cause?.code ? `${message} (${cause.code})` : message);
}

const REPLY_BYTES = 100_000;

type ClientAuth = typeof oidc.ClientSecretPost;

async function discover(
  { issuer, clientId, clientSecret }: OidcSettings,
  network: Network,
  authenticate: ClientAuth = oidc.ClientSecretPost,
): Promise<oidc.Configuration> {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- The settings admit plain HTTP only for an exempt origin.
  const execute = issuer.startsWith('http:') ? [oidc.allowInsecureRequests] : [];
  const auth = clientSecret ? authenticate(clientSecret) : oidc.None();
  try {
    return await oidc.discovery(new URL(issuer), clientId, undefined, auth, {
      execute,
      timeout: 10,
      [oidc.customFetch]: async (url, init) =>
        capped(await fetch(url, { ...init, dispatcher: operatorAgent(network) }), REPLY_BYTES),
    });
  } catch (error) {
    throw new Problem('upstream_failed', because('staff.oidc_discovery_failed', { text: messageOf(error) }));
  }
}

export async function authorization(
  settings: OidcSettings,
  network: Network,
): Promise<{ url: string; checks: Checks }> {
  const checks = {
    pkceCodeVerifier: oidc.randomPKCECodeVerifier(),
    expectedState: oidc.randomState(),
    expectedNonce: oidc.randomNonce(),
  };
  const url = oidc.buildAuthorizationUrl(await discover(settings, network), {
    redirect_uri: settings.redirectUrl,
    scope: 'openid email',
    state: checks.expectedState,
    nonce: checks.expectedNonce,
    code_challenge: await oidc.calculatePKCECodeChallenge(checks.pkceCodeVerifier),
    code_challenge_method: 'S256',
  });
  return { url: url.href, checks };
}

function refusesClient(failure: unknown): boolean {
  const { status, error = '' } = failure as { status?: number; error?: string };
  return status === 401 || ['invalid_client', 'invalid_request', 'unauthorized_client'].includes(error);
}

/**
 * A provider lists the ways in which it takes a secret, but not the one for which this client is registered. It checks
 * the client before it spends the code, so the other way can be tried.
 */
async function redeem(settings: OidcSettings, network: Network, returned: URL, checks: Checks) {
  const attempt = async (authenticate: ClientAuth) => {
    const provider = await discover(settings, network, authenticate);
    return { provider, tokens: await oidc.authorizationCodeGrant(provider, returned, checks) };
  };
  return attempt(oidc.ClientSecretPost).catch((error: unknown) => {
    if (!settings.clientSecret || !refusesClient(error)) throw error;
    return attempt(oidc.ClientSecretBasic);
  });
}

/** Who the provider says came back. */
export async function identify(settings: OidcSettings, network: Network, query: string, checks: Checks) {
  try {
    const returned = Object.assign(new URL(settings.redirectUrl), { search: query });
    const { provider, tokens } = await redeem(settings, network, returned, checks);
    const claims = tokens.claims() as oidc.IDToken;
    // The standard lets a provider keep the email out of the ID token.
    const profile = claims.email
      ? claims
      : await oidc.fetchUserInfo(provider, tokens.access_token, claims.sub);
    return { subject: `${claims.iss} ${claims.sub}`, email: believedEmail(profile, settings) };
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem('login_failed', because('staff.oidc_not_confirmed', { text: messageOf(error) }));
  }
}
