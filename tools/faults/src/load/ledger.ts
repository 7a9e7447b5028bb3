import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { Books, type Reply } from './books';
import type { Dice } from './dice';
import type { Logout, Seen } from './evidence';

const PAGES = 5;
const PER_PAGE = 40;
export const RECORDS = PAGES * PER_PAGE;
/** Replies take up to this long, so that a kill finds requests in flight. */
const LATENCY_MS = 60;

/** One device's login. Several may have the same user. */
interface Account {
  user: string;
  seconds: number;
  access?: string;
  refresh?: string;
  spent: Map<string, Logout['lostRefresh']>;
  lostRefresh?: Logout['lostRefresh'];
}

type Body = Record<'user' | 'device' | 'ref' | 'refresh', string> & Record<'amount' | 'seconds', number>;

const unlessRefused = (body?: object): Reply => ({ status: body ? 200 : 401, body });

/** A bank's API with single-use refresh tokens. */
export class Ledger {
  private readonly accounts = new Map<string, Account>();
  private readonly server = createServer({ keepAliveTimeout: 60_000 }, (request, response) => {
    this.serve(request, response).catch(() => response.destroy());
  });
  readonly books: Books;
  private hanging?: Promise<void>;
  private edition = 0;

  constructor(
    private readonly seen: Seen,
    private readonly dice: Dice,
  ) {
    this.books = new Books(seen, dice);
  }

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

  lostRefreshOf(device: string): Logout['lostRefresh'] {
    return this.accounts.get(device)?.lostRefresh;
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { status, body = {} } = this.act(
      request,
      JSON.parse((await text(request)) || '{}') as Body,
      response,
    );
    await Promise.all([this.hanging, sleep(this.dice(LATENCY_MS))]);
    if (status) response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    else response.destroy();
  }

  private act({ url = '', headers }: IncomingMessage, body: Body, response: ServerResponse): Reply {
    const [, route, name = ''] = url.split(/[/=]/);
    const account = this.accounts.get(name);
    const isFresh = headers.authorization === `Bearer ${String(account?.access)}`;
    switch (route) {
      case 'login':
        return unlessRefused(
          this.issue(body.device, { user: body.user, seconds: body.seconds, spent: new Map() }),
        );
      case 'refresh':
        return unlessRefused(account && this.refresh(name, account, body.refresh, response));
      case 'balance':
        return unlessRefused(isFresh ? { balance: 100 } : undefined);
      case 'transfer':
      case 'payout': {
        const transfer = { action: route, ref: body.ref, amount: body.amount, user: account?.user ?? '' };
        return this.books.write(transfer, String(headers['idempotency-key']), isFresh);
      }
      case 'gift': {
        const gift = { action: 'transfer' as const, ref: body.ref, amount: body.amount, user: '' };
        return this.books.write(gift, String(headers['idempotency-key']), true);
      }
      case 'status':
        return this.books.statusOf(name);
      case 'fees?page':
        return { status: 200, body: { fees: this.fees(Number(name)) } };
      default:
        return { status: 200, body: { rate: 16_000 } };
    }
  }

  private issue(device: string, account: Account) {
    const tokens = { access: randomUUID(), refresh: randomUUID() };
    this.accounts.set(device, { ...account, ...tokens });
    return { device, expires_in: account.seconds, ...tokens };
  }

  private refresh(device: string, account: Account, token: string, response: ServerResponse) {
    if (token !== account.refresh) {
      account.lostRefresh = account.spent.get(token);
      return undefined;
    }
    const spending = { at: performance.now(), hungUp: false };
    response.on('close', () => (spending.hungUp = !response.writableEnded));
    account.spent.set(token, spending);
    this.seen.refreshes++;
    return this.issue(device, account);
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
