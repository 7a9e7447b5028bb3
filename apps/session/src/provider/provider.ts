import { oauthScopeOf, type OAuthSetting, usesOpenId } from '@wakil/contracts';
import { plainUrlFault } from '@wakil/http-call';
import type { JsonObject } from '@wakil/json';
import * as oidc from 'openid-client';
import type { OAuthChecks } from '../state/session-state';
import { Connection, type Surroundings } from './connection';
import { failureOf, ProviderFailure } from './failures';
import { identify } from './identify';
import { issuerOf } from './issuer';

/** A provider that does not rotate its refresh token leaves it out of a refresh, and the old one stays. */
const contextOf = ({ access_token, refresh_token, expires_in }: oidc.TokenEndpointResponse): JsonObject => ({
  token: access_token,
  ...(refresh_token && { refresh_token }),
  ...(expires_in && { expired_at: Date.now() + Math.round(expires_in * 1000) }),
});

/** Speaks OAuth 2 with one agent's provider. Every method fails with a `ProviderFailure`. */
export class Provider {
  private readonly connection: Connection;

  constructor(
    private readonly setting: OAuthSetting,
    private readonly surroundings: Surroundings,
  ) {
    this.connection = new Connection(setting, surroundings);
  }

  /** Where to send the browser, and what its return is checked against. */
  authorization(redirectUrl: string): Promise<{ url: string; checks: OAuthChecks }> {
    return this.using(async (configuration) => {
      const scope = oauthScopeOf(this.setting);
      const [state, verifier] = [oidc.randomState(), oidc.randomPKCECodeVerifier()];
      const nonce = usesOpenId(this.setting) ? oidc.randomNonce() : undefined;
      const url = oidc.buildAuthorizationUrl(configuration, {
        ...this.setting.params,
        ...(scope && { scope }),
        ...(nonce && { nonce }),
        redirect_uri: redirectUrl,
        state,
        code_challenge: await oidc.calculatePKCECodeChallenge(verifier),
        code_challenge_method: 'S256',
      });
      // The visitor types their password there.
      const fault = plainUrlFault(url.href, this.surroundings.settings.privateOrigins);
      if (fault) throw new ProviderFailure(fault);
      return {
        url: url.href,
        checks: { issuedBy: issuerOf(this.setting), redirectUrl, state, nonce, verifier },
      };
    });
  }

  /** Exchanges the code with which the browser has come back. */
  redeem(returned: URL, { state, nonce, verifier }: OAuthChecks) {
    return this.using(async (configuration) => {
      const checks = { expectedState: state, expectedNonce: nonce, pkceCodeVerifier: verifier };
      const tokens = await oidc.authorizationCodeGrant(configuration, returned, checks);
      const { account, claims } = await identify(configuration, this.setting, tokens);
      return { account, context: { ...claims, ...contextOf(tokens) } };
    });
  }

  refresh(refreshToken: string): Promise<JsonObject> {
    return this.using(async (configuration) =>
      contextOf(await oidc.refreshTokenGrant(configuration, refreshToken)),
    );
  }

  /** Both tokens, since a provider need not end one with the other. */
  revoke({ token, refresh_token }: JsonObject): Promise<void> {
    return this.using(async (configuration) => {
      if (!configuration.serverMetadata().revocation_endpoint) return;
      const revoke = async (value: unknown, token_type_hint: string) =>
        typeof value === 'string' && oidc.tokenRevocation(configuration, value, { token_type_hint });
      const both = await Promise.allSettled([
        revoke(refresh_token, 'refresh_token'),
        revoke(token, 'access_token'),
      ]);
      // Some providers revoke refresh tokens only.
      const [needed] = refresh_token ? both : both.slice(1);
      if (needed?.status === 'rejected') throw needed.reason;
    });
  }

  private async using<T>(work: (configuration: oidc.Configuration) => Promise<T>): Promise<T> {
    try {
      return await work(await this.connection.configuration());
    } catch (error) {
      throw failureOf(error);
    }
  }
}
