import { within } from '@wakil/background';
import { because, maskReason } from '@wakil/phrases';
import { CallError } from '../../call';
import { Masker } from '../../masking/masker';
import type { NamedSecret } from '../../outbound';
import type { Bounds, Connections } from '../../sending/connections';
import type { Authentication, Scheme } from '../scheme';
import { fetchToken } from './fetch-token';
import { TokenKeeper } from './token-keeper';
import { type TokenSource, tokenSourceOf } from './token-request';

interface GrantTokens {
  sealed: string;
  keeper: TokenKeeper;
  credentials: string[];
}

/** The access tokens of OAuth and SNAP secrets. */
export class AccessTokens implements Scheme {
  private readonly grants = new Map<string, GrantTokens>();

  constructor(
    private readonly connections: Connections,
    /** A request for a token is shared, so one call's short deadline must not end it for the others. */
    private readonly leastTimeoutMs: number,
  ) {}

  authenticate(secret: NamedSecret, bounds: Bounds): Promise<Authentication> | undefined {
    const source = tokenSourceOf(secret);
    return source && this.tokenFor(secret, source, bounds);
  }

  private async tokenFor(
    secret: NamedSecret,
    source: TokenSource,
    { timeoutMs, deadline }: Bounds,
  ): Promise<Authentication> {
    const { keeper, credentials } = this.tokensOf(secret, source);
    const late = () => new CallError('timeout', because('token.timeout', { ms: timeoutMs }));
    const coming = keeper.get(Math.max(timeoutMs, this.leastTimeoutMs));
    const value =
      typeof coming === 'string' ? coming : await within(deadline - performance.now(), coming, late);
    const hidden = [...credentials, ...keeper.recent];
    if (typeof value === 'string') return { value, hidden, onRefused: () => keeper.refused(value) };
    const masker = new Masker(hidden);
    throw new CallError(
      value.code === 'timeout' ? 'timeout' : 'token_failed',
      because('token.failed', {
        name: secret.name,
        cause: maskReason(value.reason, (text) => masker.text(text)),
      }),
    );
  }

  private tokensOf({ name, sealed }: NamedSecret, source: TokenSource): GrantTokens {
    let tokens = this.grants.get(name);
    if (tokens?.sealed !== sealed) {
      const keeper = new TokenKeeper((timeoutMs) => fetchToken(this.connections, source.request, timeoutMs));
      this.grants.set(name, (tokens = { sealed, keeper, credentials: source.credentials() }));
    }
    return tokens;
  }
}
