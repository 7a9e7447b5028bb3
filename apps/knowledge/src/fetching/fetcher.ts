import { Injectable } from '@nestjs/common';
import { Problem, type Source } from '@wakil/contracts';
import { type CallInput, type CallOutcome, HttpCaller } from '@wakil/http-call';
import type { JsonObject } from '@wakil/json';
import { checkArgs } from '@wakil/placeholders';
import { Replica } from '@wakil/service';
import { Settings } from '@wakil/settings';
import type { PageAddress } from './paging';
import { callOf, pageParamOf } from './source-call';

const PAGE_TIMEOUT_MS = 30_000;

export interface Sender {
  origin: string;
  /** The origin again, if the request is a GET: only then is it plain how to follow a link. */
  plainOrigin?: string;
  send(page?: PageAddress, onRequest?: CallInput['onRequest']): Promise<CallOutcome>;
}

/** Calls a source's own host, with its secrets and nothing of any visitor's. */
@Injectable()
export class Fetcher {
  private readonly caller: HttpCaller;

  constructor(
    private readonly settings: Settings,
    private readonly replica: Replica,
  ) {
    this.caller = new HttpCaller(settings);
  }

  /** `given` has values for a live source's parameters. */
  senderFor(source: Source, given: JsonObject = {}): Sender {
    const { limits } = this.settings;
    const call = callOf(source);
    const input = {
      secret: this.replica.secret,
      allowedHosts: [call.host],
      maxBytes: limits.syncPageBytes,
      timeoutMs: Math.min(PAGE_TIMEOUT_MS, limits.maxTimeoutMs),
    };
    const pageArg = call.args.find(({ name }) => name === pageParamOf(source))?.name;
    const send: Sender['send'] = (page, onRequest) => {
      const { values, faults } = checkArgs(call.args, pageArg ? { ...given, ...page?.query } : given);
      if (faults.length)
        throw Problem.of(
          'invalid_arguments',
          faults.map((fault) => ({ ...fault, path: fault.path.replace(/^args/, 'sample') })),
        );
      return this.caller.send(call, { ...input, args: values, onRequest, page: pageArg ? undefined : page });
    };
    const { origin } = call.origin;
    return { origin, plainOrigin: call.template.method !== 'GET' || pageArg ? undefined : origin, send };
  }

  /** Ends the calls in flight too. */
  close(): Promise<void> {
    return this.caller.close();
  }
}
