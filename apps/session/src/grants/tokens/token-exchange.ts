import { Injectable } from '@nestjs/common';
import { ACCESS_TOKEN_PREFIX, type IssuedTokens, type TokenRequest } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { because } from '@wakil/phrases';
import { hashToken, newToken } from '@wakil/sealing';
import { Settings } from '@wakil/settings';
import { IsNull } from 'typeorm';
import { RUNTIME, SessionStore } from '../../storage/session-store';
import { type AuthorizationServer, requireResource } from '../authorization-servers';
import { GrantRow } from '../grant.entity';
import { OAuthRefusal } from '../oauth-refusal';
import { grantHolds } from '../standing';
import { familyOf, Grants } from './grants';

const ACCESS_SECONDS = 15 * 60;
const DAY_MS = 86_400_000;

const badGrant = () => new OAuthRefusal('invalid_grant', because('mcp.bad_grant'));

/** Gives new tokens for a code or a refresh token. Each works once. */
@Injectable()
export class TokenExchange {
  constructor(
    private readonly db: Database,
    private readonly store: SessionStore,
    private readonly grants: Grants,
    private readonly settings: Settings,
  ) {}

  async exchange(server: AuthorizationServer, request: TokenRequest): Promise<IssuedTokens> {
    requireResource(server, request.resource);
    if (request.grant_type === 'authorization_code') return this.redeemCode(server, request);
    if (request.grant_type === 'refresh_token') return this.refresh(server, request);
    throw new OAuthRefusal('unsupported_grant_type', because('mcp.unknown_grant_type'));
  }

  private async redeemCode(server: AuthorizationServer, request: TokenRequest): Promise<IssuedTokens> {
    const { client_id: clientId, code = '', code_verifier: verifier, redirect_uri: redirectUri } = request;
    if (!verifier) throw badGrant();
    const grant = await this.db.manager.findOneBy(GrantRow, {
      codeHash: hashToken(code),
      clientHash: hashToken(clientId),
      // A token's hash is the same function as PKCE's S256.
      challenge: hashToken(verifier),
      // OAuth 2.1 lets a client leave it out, since PKCE does its work.
      ...(redirectUri && { redirectHash: hashToken(redirectUri) }),
    });
    return this.rotate(server, grant, newToken('wkr_'));
  }

  private async refresh(server: AuthorizationServer, request: TokenRequest): Promise<IssuedTokens> {
    const { client_id: clientId, refresh_token: token = '' } = request;
    const family = familyOf(token);
    const grant = await this.db.manager.findOneBy(GrantRow, {
      familyHash: hashToken(family),
      clientHash: hashToken(clientId),
    });
    return this.rotate(server, grant, family, token);
  }

  /** `spent` is the refresh token that the new one replaces. A code replaces none. */
  private async rotate(
    { agentId, agent }: AuthorizationServer,
    grant: GrantRow | null,
    family: string,
    spent?: string,
  ): Promise<IssuedTokens> {
    const session = grant && (await this.store.find(grant.sessionId));
    if (!grant || session?.agentId !== agentId) throw badGrant();
    const [access, refresh, now] = [newToken(ACCESS_TOKEN_PREFIX), newToken(`${family}.`), Date.now()];
    if (grant.endsAt.getTime() > now && grantHolds(agent, session)) {
      const { affected } = await this.db.manager.update(
        GrantRow,
        { sessionId: session.id, refreshHash: spent === undefined ? IsNull() : hashToken(spent) },
        {
          familyHash: hashToken(family),
          refreshHash: hashToken(refresh),
          accessHash: hashToken(access),
          accessEndsAt: new Date(now + ACCESS_SECONDS * 1000),
          endsAt: new Date(now + this.settings.limits.idleSessionDays * DAY_MS),
        },
      );
      if (affected)
        return {
          access_token: access,
          token_type: 'Bearer',
          expires_in: ACCESS_SECONDS,
          refresh_token: refresh,
        };
    }
    // It has run out, or was used before. Then somebody has a copy, and nothing tells them from the client.
    await this.grants.end(grant, RUNTIME);
    throw badGrant();
  }
}
