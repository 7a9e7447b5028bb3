import { Injectable } from '@nestjs/common';
import { AgentCalls } from '@wakil/agent-calls';
import { type Agent, type HttpAction, type IdentitySetting, Problem } from '@wakil/contracts';
import { causeOf, prepareCall, readContext } from '@wakil/http-call';
import { stringifyJson, textOf } from '@wakil/json';
import { because } from '@wakil/phrases';
import { hashToken } from '@wakil/sealing';
import { Replica } from '@wakil/service';
import { createRemoteJWKSet, customFetch, errors, jwtVerify, type JWTVerifyGetKey } from 'jose';
import { MAX_NAME } from '../state/claimant';
import { exactClaimsOf } from '../state/exact-claims';
import type { Proof } from '../state/proof';

const MIN_SECRET_BYTES = 32;
/** The site's clock may be ahead of Wakil's. */
const CLOCK_SKEW_S = 60;
const SHARED_SECRET = ['HS256', 'HS384', 'HS512'];

/** Checks the JWT with which a site vouches for its visitor. */
@Injectable()
export class IdentityTokens {
  private readonly keySets = new WeakMap<Agent, JWTVerifyGetKey>();

  constructor(
    private readonly replica: Replica,
    private readonly calls: AgentCalls,
  ) {}

  async check(agentId: string, jwt: string): Promise<Proof> {
    const { agent } = this.replica.published(agentId);
    const identity = agent.context?.identity;
    if (!identity) throw new Problem('conflict', because('login.no_identity'));
    const { issuer, audience, jwksUrl, claims } = identity;
    try {
      const options = {
        issuer,
        audience,
        clockTolerance: CLOCK_SKEW_S,
        requiredClaims: ['exp', 'sub'],
        algorithms: jwksUrl ? undefined : SHARED_SECRET,
      };
      const { payload } = await jwtVerify(
        jwt,
        jwksUrl ? this.keySet(agent, jwksUrl) : this.sharedSecret(identity),
        options,
      );
      // The tolerance is for `nbf` alone, since the login ends at `exp`.
      const vouchedUntil = Number(payload.exp) * 1000;
      if (vouchedUntil <= Date.now())
        throw new errors.JWTExpired('"exp" claim timestamp check failed', payload);
      const exact = exactClaimsOf(jwt);
      const { subject } = readContext({ subject: '$.sub' }, exact);
      if (subject === undefined) throw new Problem('login_failed', because('login.jwt_without_subject'));
      return {
        subject: hashToken(`jwt ${stringifyJson(subject)}`),
        name: textOf(subject).slice(0, MAX_NAME).toWellFormed(),
        context: readContext(claims, exact),
        vouchedUntil,
      };
    } catch (error) {
      if (error instanceof errors.JWKSInvalid)
        throw new Problem('upstream_failed', because('login.no_key_set'));
      throw error instanceof errors.JOSEError
        ? new Problem('login_failed', because('login.jwt_refused', { text: error.message }))
        : error;
    }
  }

  private sharedSecret({ secret = '' }: IdentitySetting): JWTVerifyGetKey {
    const key = Buffer.from(this.replica.secret(secret)?.value ?? '');
    if (key.length < MIN_SECRET_BYTES) {
      throw new Problem(
        'conflict',
        because('login.weak_signing_secret', { name: secret, bytes: MIN_SECRET_BYTES }),
      );
    }
    return () => key;
  }

  // jose keeps the keys and fetches again for an unknown one. The fetch is an outbound call like any other.
  private keySet(agent: Agent, url: string): JWTVerifyGetKey {
    const known = this.keySets.get(agent);
    if (known) return known;
    const action: HttpAction = { id: 'jwks', type: 'http', name: 'JWKS', request: { url } };
    const target = { agent, action, call: prepareCall(action, { contextFields: [] }) };
    const fetchKeys = async () => {
      const outcome = await this.calls.send(target, { args: {} });
      if (outcome.error)
        throw new Problem(
          'upstream_failed',
          because('login.key_set_unreadable', { cause: causeOf(outcome) }),
        );
      return new Response(stringifyJson(outcome.reply));
    };
    const keySet = createRemoteJWKSet(new URL(url), { [customFetch]: fetchKeys });
    this.keySets.set(agent, keySet);
    return keySet;
  }
}
