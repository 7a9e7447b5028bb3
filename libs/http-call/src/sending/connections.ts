import { because } from '@wakil/phrases';
import type { Settings } from '@wakil/settings';
import { Agent, fetch, type RequestInit, type Response } from 'undici';
import { CallError } from '../call';
import { originFault } from '../guard/addresses';
import { hostFault } from '../guard/hosts';
import { publicOnly, type Resolver } from '../guard/lookup';
import { connectors } from '../network/connectors';
import type { Outbound } from '../outbound';
import { type Answer, Exchange } from './exchange';
import { OriginSlots } from './origin-slots';

/** What holds for every request of one call. */
export interface Bounds {
  allowedHosts: string[];
  maxBytes: number;
  timeoutMs: number;
  /** On the clock of `performance.now()`. */
  deadline: number;
}

/** The pooled connections. Every request leaves through here, and so through the address guard. */
export class Connections {
  private readonly guarded: Agent;
  private readonly exempt: Agent;
  private readonly slots: OriginSlots;
  private readonly privateOrigins: string[];

  constructor({ privateOrigins, network }: Settings, resolve: Resolver, perOrigin: number) {
    const connector = connectors(network);
    // The call's deadline is the only timeout on a reply.
    const agent = (resolve: Resolver) =>
      new Agent({ headersTimeout: 0, bodyTimeout: 0, connect: connector(resolve) });
    this.privateOrigins = privateOrigins;
    this.guarded = agent(publicOnly(resolve));
    this.exempt = agent(resolve);
    this.slots = new OriginSlots(perOrigin);
  }

  send({ method, origin: url, path, headers, body }: Outbound, bounds: Bounds): Promise<Answer> {
    const error = this.refusal(url, bounds.allowedHosts);
    if (error) return Promise.resolve({ sent: false, error });
    const { origin, host } = url;
    const dispatcher = this.dispatcherFor(origin);
    return new Promise((resolve) => {
      const settle = (answer: Answer) => {
        clearTimeout(timer);
        resolve(answer);
      };
      const release = () => this.slots.release(origin);
      const exchange = new Exchange(host, bounds.maxBytes, settle, release);
      const start = () => {
        if (exchange.settled) release();
        else dispatcher.dispatch({ origin, method, path, headers, body }, exchange);
      };
      const timer = setTimeout(
        () => {
          this.slots.withdraw(origin, start);
          const late = exchange.sent ? 'connection.no_answer_in_time' : 'connection.not_reached_in_time';
          exchange.fail(new CallError('timeout', because(late, { host, ms: bounds.timeoutMs })));
        },
        Math.max(1, Math.ceil(bounds.deadline - performance.now())),
      );
      this.slots.acquire(origin, start);
    });
  }

  /** For a library that reads a stream itself. It follows no redirect, and its caller sets the deadline. */
  fetch(url: URL, init?: RequestInit): Promise<Response> {
    const error = this.refusal(url, [url.hostname]);
    if (error) return Promise.reject(error);
    return fetch(url, { ...init, redirect: 'manual', dispatcher: this.dispatcherFor(url.origin) });
  }

  async close(): Promise<void> {
    await Promise.all([this.guarded.destroy(), this.exempt.destroy()]);
  }

  private dispatcherFor(origin: string): Agent {
    return this.privateOrigins.includes(origin) ? this.exempt : this.guarded;
  }

  private refusal(url: URL, allowedHosts: string[]): CallError | undefined {
    const notAllowed = hostFault(url.hostname, allowedHosts);
    if (notAllowed) return new CallError('host_not_allowed', notAllowed);
    const notPublic = originFault(url, this.privateOrigins);
    return notPublic ? new CallError('address_not_allowed', notPublic) : undefined;
  }
}
