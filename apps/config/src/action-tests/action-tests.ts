import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import {
  type ActionTest,
  actorOf,
  type Caller,
  type Failure,
  type HttpAction,
  maskFailure,
  type NewActionTest,
  teamsOf,
  toFailure,
} from '@wakil/contracts';
import {
  type CallInput,
  HttpCaller,
  readContext,
  sampleCookies,
  showRequest,
  tokenMasker,
} from '@wakil/http-call';
import type { JsonObject } from '@wakil/json';
import { because } from '@wakil/phrases';
import { Settings } from '@wakil/settings';
import { randomUUID } from 'node:crypto';
import { Changes } from '../changes/changes';
import { hostsOf, Secrets } from '../secrets/secrets';
import { prepareTest } from './prepare-test';

/** A login would fail, or leave the private actions without a field. */
function unsavedFailure({ saveToContext = {} }: HttpAction, saved: JsonObject): Failure | undefined {
  const paths = Object.entries(saveToContext).flatMap(([field, path]) =>
    [saved[field] ?? []].flat().length ? [] : `${path} (${field})`,
  );
  return paths.length ? toFailure('condition_failed', because('context.not_in_reply', { paths })) : undefined;
}

/** The Test call. It leaves nothing behind but the record that it was made. */
@Injectable()
export class ActionTests implements OnApplicationShutdown {
  private readonly caller: HttpCaller;

  constructor(
    private readonly secrets: Secrets,
    private readonly changes: Changes,
    private readonly settings: Settings,
  ) {
    this.caller = new HttpCaller(settings);
  }

  async run(test: NewActionTest, caller: Caller): Promise<ActionTest> {
    const { action, context } = test;
    const secretHosts = hostsOf(await this.secrets.list(caller));
    const { call, args } = prepareTest(test, { secretHosts, settings: this.settings });
    const secrets = await this.secrets.open(call.needs.secrets, caller);
    const shown: Pick<ActionTest, 'request' | 'headers'> = {};
    const input: CallInput = {
      args,
      context,
      secret: (name: string) => secrets.get(name),
      allowedHosts: [call.host],
      runId: randomUUID(),
      cookies: sampleCookies(test.cookies ?? '', call.origin),
      usesCookies: test.cookies ? 'member' : 'login',
      onRequest: (request) => (shown.request = request),
      onAnswer: (headers) => (shown.headers = headers),
    };
    const teams = teamsOf(caller);
    const data = {
      kind: 'action',
      id: action.id,
      actor: actorOf(caller),
      team: teams?.length === 1 ? teams[0] : undefined,
      method: call.template.method,
      host: call.host,
    } as const;
    await this.changes.make(({ record }) => {
      record('tested', data);
      return Promise.resolve();
    });

    const outcome = await this.caller.send(call, input);
    const saved = readContext(action.saveToContext, outcome.reply, outcome.headers);
    // A login's reply brings tokens that the call could not know of.
    const masker = tokenMasker(saved);
    const { result = null, httpStatus, durationMs, outcomeUnknown } = outcome;
    const error = outcome.error ?? unsavedFailure(action, saved);
    return {
      success: !error,
      httpStatus,
      response: masker.value(result),
      headers: shown.headers && (masker.value(shown.headers) as typeof shown.headers),
      durationMs,
      error: error && maskFailure(error, (text) => masker.text(text)),
      outcomeUnknown,
      request: error?.code === 'unsendable_value' ? undefined : (shown.request ?? showRequest(call, input)),
    };
  }

  onApplicationShutdown(): Promise<void> {
    return this.caller.close();
  }
}
