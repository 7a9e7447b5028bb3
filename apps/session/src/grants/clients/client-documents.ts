import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { type Agent, ClientDocument, Problem, readShape } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { HttpCaller } from '@wakil/http-call';
import { RateLimit } from '@wakil/limits';
import { because, type Reason } from '@wakil/phrases';
import { Settings } from '@wakil/settings';
import { LRUCache } from 'lru-cache';
import { clientHostFault, isListed } from './redirects';

const MAX_BYTES = 16_384;
const TIMEOUT_MS = 5000;
const FETCHES_PER_MINUTE = 30;
const USUAL_AGE_SECONDS = 300;
const MAX_AGE_SECONDS = 3600;

const refusal = (reason: Reason) => new Problem('invalid_request', reason);
// One answer for every failure, so that a stranger learns nothing of what Wakil can reach.
const unreadable = () => refusal(because('mcp.document_unreadable', { bytes: MAX_BYTES }));

function secondsToKeep(cacheControl: string): number {
  if (/no-store|no-cache/i.test(cacheControl)) return 0;
  return Math.min(Number(/max-age=(\d+)/i.exec(cacheControl)?.[1] ?? USUAL_AGE_SECONDS), MAX_AGE_SECONDS);
}

async function documentIn({ status, body }: Response): Promise<ClientDocument> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    bytes = Buffer.concat([bytes, chunk]);
    if (status !== 200 || bytes.length > MAX_BYTES) throw unreadable();
  }
  return readShape(ClientDocument, JSON.parse(bytes.toString()));
}

/** Reads the metadata of a client whose id is the URL of that document. */
@Injectable()
export class ClientDocuments implements OnApplicationShutdown {
  private readonly known = new LRUCache<string, ClientDocument>({ max: 200 });
  private readonly fetches: RateLimit;
  private caller?: HttpCaller;

  constructor(
    private readonly settings: Settings,
    db: Database,
  ) {
    const limit = FETCHES_PER_MINUTE;
    const reason = because('mcp.document_fetches', { limit });
    this.fetches = new RateLimit(db, { id: 'client documents', limit, seconds: 60, reason });
  }

  /** `address` is that of whoever asks. */
  async read(agent: Agent, clientId: string, address: string): Promise<ClientDocument> {
    const url = URL.parse(clientId);
    if (!url || url.origin + url.pathname + url.search !== clientId || url.pathname === '/')
      throw refusal(because('mcp.unknown_client'));
    const fault = clientHostFault(agent, url.hostname);
    if (fault) throw refusal(fault);
    // The operator exempted these origins for builders' actions, and not for a URL that any stranger names.
    if (this.settings.privateOrigins.includes(url.origin) && !isListed(agent, url.hostname))
      throw unreadable();
    return this.known.get(clientId) ?? this.fetch(clientId, address);
  }

  async onApplicationShutdown(): Promise<void> {
    await this.caller?.close();
  }

  private async fetch(clientId: string, address: string): Promise<ClientDocument> {
    await this.fetches.take(address);
    const { document, cacheControl } = await this.download(clientId).catch(() => {
      throw unreadable();
    });
    if (document.client_id !== clientId) throw refusal(because('mcp.document_of_other_client'));
    const { token_endpoint_auth_method: preferred = 'none', token_endpoint_auth_methods_supported: others } =
      document;
    if (preferred !== 'none' && !others?.includes('none')) throw refusal(because('mcp.client_not_public'));
    const seconds = secondsToKeep(cacheControl);
    if (seconds) this.known.set(clientId, document, { ttl: seconds * 1000 });
    return document;
  }

  private async download(url: string): Promise<{ document: ClientDocument; cacheControl: string }> {
    const response = await (this.caller ??= new HttpCaller(this.settings)).fetch(url, {
      headers: { accept: 'application/json' },
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return {
      document: await documentIn(response),
      cacheControl: response.headers.get('cache-control') ?? '',
    };
  }
}
