import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { type Channel, Problem } from '@wakil/contracts';
import { HttpCaller, secretFault } from '@wakil/http-call';
import { type Json, JsonError, parseJson, stringifyJson } from '@wakil/json';
import type { PlatformAnswer, PlatformRequest } from '@wakil/messengers';
import { HIDDEN } from '@wakil/placeholders';
import type { Reason } from '@wakil/phrases';
import { Replica } from '@wakil/service';
import { Settings } from '@wakil/settings';
import { secretValue } from './connection';

const TIMEOUT_MS = 10_000;

/** `hasLeft` is false where the platform certainly got nothing. */
export type Called = { answer: PlatformAnswer } | { reason: Reason; hasLeft: boolean };

function jsonIn(text: string): Json | undefined {
  try {
    return parseJson(text);
  } catch (error) {
    if (error instanceof JsonError) return undefined;
    throw error;
  }
}

/** Calls a platform with a channel's token, through the address guard. */
@Injectable()
export class PlatformCaller implements OnApplicationShutdown {
  private readonly caller: HttpCaller;

  constructor(
    private readonly replica: Replica,
    settings: Settings,
  ) {
    this.caller = new HttpCaller(settings);
  }

  /** What staff are shown may quote the answer, so the token and `address` are masked in it. */
  async call(channel: Channel, request: PlatformRequest, address?: string): Promise<Called> {
    const url = new URL(request.url);
    const fault = secretFault(channel.token, this.replica.secret(channel.token)?.hosts, url.hostname);
    if (fault) return { reason: fault, hasLeft: false };
    let token;
    try {
      token = secretValue(this.replica, channel.token).trim();
    } catch (error) {
      if (error instanceof Problem) return { reason: error.reason, hasLeft: false };
      throw error;
    }
    const body = request.body && stringifyJson(request.body);
    const headers = {
      ...request.headers,
      ...(body && { 'content-type': 'application/json' }),
      authorization: `Bearer ${token}`,
    };
    const answer = await this.caller.exchange(
      url,
      { method: request.method, headers, body },
      { timeoutMs: TIMEOUT_MS },
    );
    if (answer.error) return { reason: answer.error.reason, hasLeft: answer.sent };
    const text = [token, address ?? token].reduce(
      (all, one) => all.replaceAll(one, HIDDEN),
      answer.body.toString(),
    );
    const named = Object.entries(answer.headers).map(([name, value]) => [name, value?.toString()] as const);
    return { answer: { status: answer.status, headers: Object.fromEntries(named), body: jsonIn(text) } };
  }

  onApplicationShutdown(): Promise<void> {
    return this.caller.close();
  }
}
