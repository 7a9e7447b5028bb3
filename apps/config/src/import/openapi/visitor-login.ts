import type { OAuthSetting } from '@wakil/contracts';
import type { JsonObject } from '@wakil/json';
import { because, type Reason } from '@wakil/phrases';
import { textOf } from './description';

type Endpoints = Pick<OAuthSetting, 'issuer' | 'authorizationUrl' | 'tokenUrl'>;

const DISCOVERY = /\/\.well-known\/openid-configuration\/?$/;
const MAX_URL = 2000;
const MAX_SCOPE = 4000;

/** Undefined if the scheme does not say where its provider is. A relative URL is on the API's own origin. */
function endpointsOf(provider: JsonObject, origin: string): Endpoints | undefined {
  const [discovery, authorizationUrl, tokenUrl] = ['openIdConnectUrl', 'authorizationUrl', 'tokenUrl'].map(
    (key) => {
      const url = textOf(provider[key]) ? URL.parse(textOf(provider[key]), origin) : null;
      return url && !url.username && url.href.length <= MAX_URL && !/[{}]|%7B/.test(url.href)
        ? url.href
        : undefined;
    },
  );
  if (discovery) return DISCOVERY.test(discovery) ? { issuer: discovery.replace(DISCOVERY, '') } : undefined;
  return authorizationUrl && tokenUrl ? { authorizationUrl, tokenUrl } : undefined;
}

/** The provider at which an import's visitors log in. An agent has one, so it is the first that an operation names. */
export class VisitorLogin {
  private endpoints?: Endpoints;
  private readonly scopes = new Set<string>();

  constructor(private readonly clientId: string) {}

  /** False if the scheme's provider cannot be the agent's. */
  use(provider: JsonObject, scopes: string[], origin: string): boolean {
    const endpoints = endpointsOf(provider, origin);
    this.endpoints ??= endpoints;
    if (
      !endpoints ||
      endpoints.issuer !== this.endpoints?.issuer ||
      endpoints.tokenUrl !== this.endpoints?.tokenUrl
    )
      return false;
    for (const scope of endpoints.issuer ? ['openid', ...scopes] : scopes) this.scopes.add(scope);
    return true;
  }

  /** What the builder has to add, since a description does not say it. */
  get note(): Reason {
    return because(
      this.endpoints?.issuer ? 'import_note.provider_login' : 'import_note.provider_login_unnamed',
    );
  }

  get setting(): OAuthSetting | undefined {
    let length = 0;
    const scope = [...this.scopes].filter((name) => (length += name.length + 1) <= MAX_SCOPE).join(' ');
    return this.endpoints && { ...this.endpoints, clientId: this.clientId, scope: scope || undefined };
  }
}
