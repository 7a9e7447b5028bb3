import {
  ACCESS_TOKEN_PREFIX,
  type Caller,
  Problem,
  SESSION_TOKEN_PREFIX,
  SIGN_IN_TOKEN_PREFIX,
  type VisitorCaller,
} from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { hashToken } from '@wakil/sealing';
import type { FastifyRequest } from 'fastify';
import { networkOf } from '../http/parameters';
import type { Replica } from '../replica/replica';
import type { KnownVisitors } from './known-visitors';
import { accessTokenAudience } from './oauth-challenge';

export const bearerOf = (authorization = ''): string => /^Bearer +(\S+)$/i.exec(authorization)?.[1] ?? '';

/** Finds out from a request's bearer token who is calling. */
export class Callers {
  /** `replicas` are those of the process's services. Each has the keys, and some have the agents. */
  constructor(
    private readonly replicas: Replica[],
    private readonly visitors: KnownVisitors,
  ) {}

  async identify(request: FastifyRequest): Promise<Caller> {
    const { authorization } = request.headers;
    if (!authorization) return { kind: 'nobody' };
    const token = bearerOf(authorization);
    const tokenHash = hashToken(token);
    const caller =
      this.replicas[0]?.key(tokenHash) ??
      (token.startsWith(SIGN_IN_TOKEN_PREFIX)
        ? await this.newSignIn(tokenHash)
        : await this.visitorWith(token, tokenHash, request));
    if (!caller) throw new Problem('unauthenticated', because('access.unknown_token'));
    if (caller.kind === 'key' && caller.signIn && caller.signIn.expiresAt <= Date.now())
      throw new Problem('unauthenticated', because('access.sign_in_expired'));
    return caller;
  }

  /** The same, by the newest configuration. */
  async identifyAfresh(request: FastifyRequest): Promise<Caller> {
    await this.replicas[0]?.follower.refreshProcess();
    return this.identify(request);
  }

  /** The studio uses a sign-in at once, and in a cluster that can be before this service has heard of it. */
  private async newSignIn(tokenHash: string): Promise<Caller | undefined> {
    await this.replicas[0]?.follower.refreshProcess();
    return this.replicas[0]?.key(tokenHash);
  }

  private async visitorWith(
    token: string,
    tokenHash: string,
    request: FastifyRequest,
  ): Promise<VisitorCaller | undefined> {
    const known = token.startsWith(ACCESS_TOKEN_PREFIX)
      ? await this.visitors.identifyClient(tokenHash, accessTokenAudience(request))
      : token.startsWith(SESSION_TOKEN_PREFIX) && (await this.visitors.identify(tokenHash));
    if (!known) return undefined;
    const { visitor, isFromPage } = known;
    // A deleted agent's sessions are being revoked, and must not reach a new agent of its id meanwhile.
    if (this.replicas.some((replica) => replica.isReplaced(visitor))) return undefined;
    return isFromPage ? { ...visitor, address: networkOf(request.ip) } : visitor;
  }
}
