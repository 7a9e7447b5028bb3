import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import {
  type ActionTest,
  actorOf,
  type Caller,
  type HttpAction,
  type NewActionTest,
  teamsOf,
} from '@wakil/contracts';
import {
  type CallInput,
  type CallOutcome,
  compilePath,
  findBeside,
  HttpCaller,
  sampleCookies,
  showRequest,
  tokenMasker,
} from '@wakil/http-call';
import { Settings } from '@wakil/settings';
import { randomUUID } from 'node:crypto';
import { Changes } from '../changes/changes';
import { hostsOf, Secrets } from '../secrets/secrets';
import { prepareTest } from './prepare-test';

/** A login's reply brings tokens that the call could not know of. */
function maskerOfSaved({ reply = null, headers }: CallOutcome, { saveToContext = {} }: HttpAction) {
  const saved = Object.entries(saveToContext).map(
    ([field, path]) =>
      [field, compilePath(path).first(reply) ?? findBeside(path, reply, headers) ?? null] as const,
  );
  return tokenMasker(Object.fromEntries(saved));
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
    const masker = maskerOfSaved(outcome, action);
    const { status, result = null, httpStatus, durationMs, error, outcomeUnknown } = outcome;
    return {
      success: status === 'completed',
      httpStatus,
      response: masker.value(result),
      headers: shown.headers && (masker.value(shown.headers) as typeof shown.headers),
      durationMs,
      error: error && { code: error.code, message: masker.text(error.message) },
      outcomeUnknown,
      request: error?.code === 'unsendable_value' ? undefined : (shown.request ?? showRequest(call, input)),
    };
  }

  onApplicationShutdown(): Promise<void> {
    return this.caller.close();
  }
}
