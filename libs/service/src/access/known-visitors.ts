import type { Answer } from '@wakil/contracts';
import type { Inbox, Transport } from '@wakil/messaging';
import { LRUCache } from 'lru-cache';

type Known = Answer<'session.identify'>;

const CAPACITY = 100_000;
const RECHECK_MS = 60_000;

/**
 * Whose session a token is never changes, so it is remembered, and a public run needs no round trip. A
 * revocation arrives as an event; in case one is missed, a token in use is also checked again in the background.
 */
export class KnownVisitors {
  private readonly revoked = new LRUCache<string, true>({ max: CAPACITY });
  private readonly known: LRUCache<string, { known: Known }>;

  constructor(
    private readonly transport: Transport,
    inbox: Inbox,
  ) {
    this.known = new LRUCache({
      max: CAPACITY,
      ttl: RECHECK_MS,
      allowStale: true,
      noDeleteOnFetchRejection: true,
      ignoreFetchAbort: true,
      fetchMethod: async (tokenHash) => ({ known: await transport.ask('session.identify', { tokenHash }) }),
    });
    inbox.subscribe(
      'revocations',
      ['sessions'],
      (events) => {
        for (const { type, subject } of events)
          if (type === 'wakil.session.revoked') this.revoked.set(subject, true);
      },
      { everyReplica: true },
    );
  }

  async identify(tokenHash: string): Promise<Known> {
    const known = (await this.known.fetch(tokenHash))?.known;
    // Made-up tokens must not push real ones out.
    if (!known) this.known.delete(tokenHash);
    return known && !this.revoked.has(known.visitor.id) ? known : null;
  }

  /** An OAuth access token ends with its login and at each refresh, so it is never remembered. */
  async identifyClient(tokenHash: string, agentId: string | undefined): Promise<Known> {
    const known = agentId ? await this.transport.ask('session.identifyClient', { tokenHash }) : null;
    return known?.visitor.agentId === agentId ? known : null;
  }
}
