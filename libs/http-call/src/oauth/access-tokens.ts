import { within } from '@wakil/background';
import type { OAuthGrant } from '@wakil/contracts';
import { because, maskReason } from '@wakil/phrases';
import { CallError } from '../call';
import { Masker } from '../masking/masker';
import type { NamedSecret } from '../sending/build-request';
import type { Bounds, Connections } from '../sending/connections';
import { fetchToken } from './fetch-token';
import { TokenKeeper } from './token-keeper';
import { grantCredentials } from './token-request';

interface Kept {
  sealed: string;
  keeper: TokenKeeper;
  credentials: string[];
}

export interface Lent {
  value: string;
  /** What else must be masked: the client secret, and earlier tokens. */
  related: string[];
  /** To be called when the API answers the token with 401. */
  refused: () => void;
}

/** The access tokens of OAuth secrets. */
export class AccessTokens {
  private readonly kept = new Map<string, Kept>();

  constructor(
    private readonly connections: Connections,
    /** A request for a token is shared, so one call's short deadline must not end it for the others. */
    private readonly leastTimeoutMs: number,
  ) {}

  /** Throws a `CallError` if there is no token by the call's deadline. */
  async lend(secret: NamedSecret, grant: OAuthGrant, { timeoutMs, deadline }: Bounds): Promise<Lent> {
    const { keeper, credentials } = this.keptFor(secret, grant);
    const late = () => new CallError('timeout', because('token.timeout', { ms: timeoutMs }));
    const coming = keeper.get(Math.max(timeoutMs, this.leastTimeoutMs));
    const value =
      typeof coming === 'string' ? coming : await within(deadline - performance.now(), coming, late);
    const related = [...credentials, ...keeper.recent];
    if (typeof value === 'string') return { value, related, refused: () => keeper.refused(value) };
    const masker = new Masker(related);
    throw new CallError(
      value.code === 'timeout' ? 'timeout' : 'token_failed',
      because('token.failed', {
        name: secret.name,
        cause: maskReason(value.reason, (text) => masker.text(text)),
      }),
    );
  }

  private keptFor({ name, sealed }: NamedSecret, grant: OAuthGrant): Kept {
    let kept = this.kept.get(name);
    if (kept?.sealed !== sealed) {
      const keeper = new TokenKeeper((timeoutMs) => fetchToken(this.connections, grant, timeoutMs));
      this.kept.set(name, (kept = { sealed, keeper, credentials: grantCredentials(grant) }));
    }
    return kept;
  }
}
