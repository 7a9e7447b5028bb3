import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Dice } from './dice';
import type { Logout, Seen } from './evidence';

const PAGES = 5;
const PER_PAGE = 40;
export const RECORDS = PAGES * PER_PAGE;
/** Replies take up to this long, so that a kill finds requests in flight. */
const LATENCY_MS = 60;

interface Account {
  seconds: number;
  access?: string;
  refresh?: string;
  spent: Map<string, Logout['lostRefresh']>;
  lostRefresh?: Logout['lostRefresh'];
}

type Body = Record<'user' | 'ref' | 'refresh', string> & Record<'amount' | 'seconds', number>;

/** A bank's API with single-use refresh tokens. It notes every write, and does nothing to catch a repeat. */
export class Ledger {
  private readonly accounts = new Map<string, Account>();
  private readonly server = createServer({ keepAliveTimeout: 60_000 }, (request, response) => {
    this.serve(request, response).catch(() => response.destroy());
  });
  private hanging?: Promise<void>;
  private edition = 0;

  constructor(
    private readonly seen: Seen,
    private readonly dice: Dice,
  ) {}

  /** Resolves to its origin. */
  async start(): Promise<string> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }

  /** Acts on requests as ever, and holds back every reply. */
  hang(ms: number): Promise<void> {
    return (this.hanging = sleep(ms));
  }

  lostRefreshOf(user: string): Logout['lostRefresh'] {
    return this.accounts.get(user)?.lostRefresh;
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const reply = this.act(request, JSON.parse((await text(request)) || '{}') as Body, response);
    await Promise.all([this.hanging, sleep(this.dice(LATENCY_MS))]);
    response.writeHead(reply ? 200 : 401, { 'content-type': 'application/json' });
    response.end(JSON.stringify(reply ?? {}));
  }

  /** Gives nothing for a token that is refused. */
  private act({ url = '', headers }: IncomingMessage, body: Body, response: ServerResponse) {
    const [, route, name = ''] = url.split(/[/=]/);
    const account = this.accounts.get(name);
    const isFresh = headers.authorization === `Bearer ${String(account?.access)}`;
    switch (route) {
      case 'login':
        return this.issue(body.user, { seconds: body.seconds, spent: new Map() });
      case 'refresh':
        return account && this.refresh(name, account, body.refresh, response);
      case 'balance':
        return isFresh ? { balance: 100 } : undefined;
      case 'transfer': {
        const { ref, amount } = body;
        const runId = String(headers['idempotency-key']);
        this.seen.arrivals.push({ ref, amount, user: name, runId, booked: isFresh, at: performance.now() });
        return isFresh ? { ref } : undefined;
      }
      case 'fees?page':
        return { fees: this.fees(Number(name)) };
      default:
        return { rate: 16_000 };
    }
  }

  private issue(user: string, account: Account) {
    const tokens = { access: randomUUID(), refresh: randomUUID() };
    this.accounts.set(user, { ...account, ...tokens });
    return { user, expires_in: account.seconds, ...tokens };
  }

  private refresh(user: string, account: Account, token: string, response: ServerResponse) {
    if (token !== account.refresh) {
      account.lostRefresh = account.spent.get(token);
      return undefined;
    }
    const spending = { at: performance.now(), hungUp: false };
    response.on('close', () => (spending.hungUp = !response.writableEnded));
    account.spent.set(token, spending);
    this.seen.refreshes++;
    return this.issue(user, account);
  }

  /** Every sync finds every record changed. */
  private fees(page: number) {
    if (page === 1) this.edition++;
    return Array.from({ length: page > PAGES ? 0 : PER_PAGE }, (_, index) => ({
      id: `${page}-${index}`,
      name: `Fee ${page}-${index}`,
      text: `This fee is from edition ${this.edition}.`,
    }));
  }
}
