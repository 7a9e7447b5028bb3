import { Injectable, Logger } from '@nestjs/common';
import { type AgentCall, AgentCalls, renewalIn } from '@wakil/agent-calls';
import { describeError, within } from '@wakil/background';
import type { Renewal, VisitorLogin } from '@wakil/contracts';
import { type CallOutcome, withCookies } from '@wakil/http-call';
import type { JsonObject } from '@wakil/json';
import { Transport } from '@wakil/messaging';
import type { RunRecord } from '../steps/run-record';

/** Well within a run's lease, so that a slow session service cannot make a known outcome unknown. */
const RENEWAL_WAIT_MS = 1500;

export const contextOf = ({ internal }: RunRecord, login?: VisitorLogin): JsonObject | undefined =>
  login && { ...internal.typed, ...login.context };

/** Makes a run's requests as its visitor, and keeps their cookie session up to date. */
@Injectable()
export class VisitorCalls {
  constructor(
    private readonly calls: AgentCalls,
    private readonly transport: Transport,
  ) {}

  async send(
    run: RunRecord,
    target: AgentCall,
    args: JsonObject,
    login?: VisitorLogin,
  ): Promise<CallOutcome> {
    const { id: runId, sessionId } = run.data;
    const outcome = await this.calls.send(target, {
      args,
      context: contextOf(run, login),
      cookies: login?.cookies,
      runId,
    });
    const renewal = login && renewalIn(target.agent, target.action, outcome, login.context);
    if (!renewal) return outcome;
    // The run's later requests go with this same object.
    login.cookies = withCookies(login.cookies, renewal.cookies);
    login.context = { ...login.context, ...renewal.fields };
    if (sessionId && !run.internal.preview)
      await within(RENEWAL_WAIT_MS, this.keep(sessionId, login, renewal), () => undefined);
    return outcome;
  }

  /** If it is lost, the API's next 401 has the visitor log in again. */
  private async keep(sessionId: string, { id: loginId }: VisitorLogin, renewal: Renewal): Promise<void> {
    try {
      await this.transport.ask('session.renew', { sessionId, loginId, ...renewal });
    } catch (error) {
      Logger.warn(`A renewed cookie was not kept: ${describeError(error)}`, 'Runs');
    }
  }
}
