import type { OAuthSetting, OpenSecret } from '@wakil/contracts';
import { capped, secretFault } from '@wakil/http-call';
import { because } from '@wakil/phrases';
import type { Settings } from '@wakil/settings';
import * as oidc from 'openid-client';
import { connectionFailure, discoveryFailure, ProviderFailure } from './failures';

const REPLY_BYTES = 100_000;
const METADATA_MS = 10 * 60_000;

// eslint-disable-next-line @typescript-eslint/no-deprecated -- The address guard decides where plain HTTP may go.
const EXTENSIONS: ((configuration: oidc.Configuration) => void)[] = [oidc.allowInsecureRequests];

/** What it takes to call an agent's provider. */
export interface Surroundings {
  /** Goes only to the agent's allowed hosts. */
  fetch: (url: string, init: RequestInit) => Promise<Response>;
  secret: (name: string) => OpenSecret | undefined;
  settings: Settings;
}

/** Sets openid-client up for one provider, so that each of its requests is an outbound call like any other. */
export class Connection {
  private discovered?: { metadata: oidc.ServerMetadata; until: number };

  constructor(
    private readonly setting: OAuthSetting,
    private readonly surroundings: Surroundings,
  ) {}

  /** Made anew for each use, since the client secret may have been replaced. */
  async configuration(): Promise<oidc.Configuration> {
    const { clientId, userinfoUrl, revocationUrl } = this.setting;
    const metadata = {
      ...(await this.metadata()),
      ...(userinfoUrl && { userinfo_endpoint: userinfoUrl }),
      ...(revocationUrl && { revocation_endpoint: revocationUrl }),
    };
    const configuration = new oidc.Configuration(metadata, clientId, undefined, this.clientAuth());
    configuration[oidc.customFetch] = this.fetch;
    for (const extend of EXTENSIONS) extend(configuration);
    return configuration;
  }

  private async metadata(): Promise<oidc.ServerMetadata> {
    const { authorizationUrl, tokenUrl, issuer = tokenUrl ?? '', clientId } = this.setting;
    if (tokenUrl) return { issuer, authorization_endpoint: authorizationUrl, token_endpoint: tokenUrl };
    if (!this.discovered || this.discovered.until <= Date.now()) {
      const options = { execute: EXTENSIONS, [oidc.customFetch]: this.fetch };
      const found = await oidc
        .discovery(new URL(issuer), clientId, undefined, undefined, options)
        .catch((error: unknown) => {
          throw discoveryFailure(error);
        });
      this.discovered = { metadata: found.serverMetadata(), until: Date.now() + METADATA_MS };
    }
    return this.discovered.metadata;
  }

  private clientAuth(): oidc.ClientAuth {
    const { secret: name, clientAuth } = this.setting;
    if (!name) return oidc.None();
    const value = this.surroundings.secret(name)?.value;
    if (!value) throw new ProviderFailure(because('oauth.secret_without_value', { name }));
    return clientAuth === 'body' ? oidc.ClientSecretPost(value) : oidc.ClientSecretBasic(value);
  }

  private readonly fetch: oidc.CustomFetch = async (url, { method, headers, body }) => {
    const { fetch, secret, settings } = this.surroundings;
    const { secret: name } = this.setting;
    // Every POST carries the client secret.
    const fault = name && method === 'POST' && secretFault(name, secret(name)?.hosts, new URL(url).hostname);
    if (fault) throw new ProviderFailure(fault);
    const { actionTimeoutMs } = settings.limits;
    try {
      const signal = AbortSignal.timeout(actionTimeoutMs);
      const reply = capped(await fetch(url, { method, headers, body, signal }), REPLY_BYTES);
      // Read here, so that a reply that breaks off is not taken for bad JSON.
      return new Response(reply.body && (await reply.arrayBuffer()), reply);
    } catch (error) {
      throw connectionFailure(error, new URL(url).host, actionTimeoutMs);
    }
  };
}
