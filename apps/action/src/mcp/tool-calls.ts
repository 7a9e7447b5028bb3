import {
  type CallToolResult,
  type InputRequest,
  inputRequired,
  type InputRequiredResult,
  ProtocolError,
  ProtocolErrorCode,
} from '@modelcontextprotocol/server';
import { Injectable } from '@nestjs/common';
import { AgentCalls, cardOf, sealLink } from '@wakil/agent-calls';
import { ERROR_CODES } from '@wakil/contracts';
import { Transport } from '@wakil/messaging';
import { hashToken, SealError, Sealer } from '@wakil/sealing';
import { problemOf } from '@wakil/service';
import { Settings } from '@wakil/settings';
import { setTimeout } from 'node:timers/promises';
import { RunEngine } from '../engine/run-engine';
import { Situations } from '../engine/situations';
import { Runs } from '../runs/runs';
import { DEFERRING_WAITS, type RunRecord } from '../steps/run-record';
import { cardViewOf } from '../steps/views';
import { codeForm, confirmationForm, type AskingMethod, wayToAsk } from './asking';
import { ending, notDone, outOfTouch, refusal } from './replies';
import { answerOf, elicitationOf, nameOf, QUESTION, type ToolCall } from './tool-call';

/** How long one request waits for a link that the client has opened. Clients give up on a request after a minute. */
const PATIENCE_MS = 20_000;
/** The official client gives up after ten rounds, and would leave the run waiting. */
const MAX_ROUNDS = 9;
const POLL_MS = 250;

/** The question that a client's retry answers. It comes back sealed, for that one call of that one caller. */
interface Asked {
  runId: string;
  revision: number;
  way: AskingMethod;
  rounds: number;
}

export type Reply = CallToolResult | InputRequiredResult;

/** A tool call is an ordinary run. This brings one that waits to the person, and its outcome back. */
@Injectable()
export class ToolCalls {
  constructor(
    private readonly runs: Runs,
    private readonly engine: RunEngine,
    private readonly situations: Situations,
    private readonly calls: AgentCalls,
    private readonly transport: Transport,
    private readonly sealer: Sealer,
    private readonly settings: Settings,
  ) {}

  async answer(call: ToolCall): Promise<Reply> {
    const { state } = call;
    if (state !== undefined) {
      const asked = this.openState(call, state);
      // The person may have said yes, so a failure from here on must not read as "nothing happened".
      return this.resume({ ...call, rounds: asked.rounds }, asked).catch((error: unknown) => {
        const { code } = problemOf(error, 'MCP tools/call');
        if (code !== 'not_found' && ERROR_CODES[code].status < 500) throw error;
        return outOfTouch(asked.runId);
      });
    }

    const { caller, request } = call;
    const target = this.calls.published(request.agentId, request.actionId);
    if (target.action.private && caller.kind !== 'visitor')
      return refusal(
        "This tool acts for a visitor. Connect with the visitor's session token, not with a key.",
      );
    return this.tell(call, await this.runs.start(request, caller, { isOverMcp: true }));
  }

  private async resume(call: ToolCall, { runId, revision, way }: Asked): Promise<Reply> {
    const { caller } = call;
    const answer = answerOf(call);
    // A client that accepts a form by itself ticks nothing.
    if (answer === 'declined' || (answer && way === 'form' && answer.confirm !== true))
      return this.tell(call, await this.runs.cancel(runId, caller));
    if (answer && way === 'form') return this.tell(call, await this.runs.confirm(runId, caller, revision));

    const run = await this.runs.get(runId, caller);
    if (run.data.revision !== revision || way === 'form') return this.tell(call, run);
    if (run.data.waitingFor !== 'login') return this.awaitPage(call, run);
    const code = way === 'code' ? answer?.code : undefined;
    const sessionId = run.data.sessionId as string;
    if (typeof code === 'string' && (await this.transport.ask('session.claimLogin', { sessionId, code })))
      return this.tell(call, await this.engine.recheck(run));
    const { agent } = await this.situations.targetOf(run);
    return this.ask(call, run, 'code', codeForm(agent.language, way === 'code'));
  }

  private async awaitPage(call: ToolCall, asked: RunRecord): Promise<Reply> {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline;) {
      await setTimeout(POLL_MS);
      const run = await this.runs.get(asked.data.id, call.caller);
      if (run.data.revision !== asked.data.revision) return this.tell(call, run);
    }
    return this.ask(call, asked, 'link');
  }

  /** Cancels the run. If it were left waiting, it might be sent later, when the client is no longer listening. */
  private async giveUp(call: ToolCall, { data, personal }: RunRecord, advice: string): Promise<Reply> {
    const last = await this.runs.cancel(data.id, call.caller);
    return last.data.status === 'cancelled'
      ? notDone(last, advice, personal.confirmation?.warning !== undefined)
      : this.tell(call, last);
  }

  private async tell(call: ToolCall, run: RunRecord): Promise<Reply> {
    const isForClient = run.data.status === 'waiting' && !DEFERRING_WAITS.includes(run.data.waitingFor);
    if (!isForClient) return ending(run, this.settings.limits.modelResultBytes);
    const asking = wayToAsk(call, run.data.waitingFor);
    if ('advice' in asking) return this.giveUp(call, run, asking.advice);
    const card = cardOf(cardViewOf(run), await this.situations.targetOf(run));
    const question =
      asking.way === 'form'
        ? confirmationForm(card)
        : inputRequired.elicitUrl({ message: card.name, url: this.linkTo(call, run) });
    return this.ask(call, run, asking.way, question);
  }

  /** With no question, the client only sends the call again. */
  private ask(
    call: ToolCall,
    run: RunRecord,
    way: AskingMethod,
    question?: InputRequest,
  ): Reply | Promise<Reply> {
    if (call.rounds >= MAX_ROUNDS)
      return this.giveUp(call, run, 'The person did not finish answering in time.');
    const asked: Asked = { runId: run.data.id, revision: run.data.revision, way, rounds: call.rounds + 1 };
    return inputRequired({
      inputRequests: question && { [QUESTION]: question },
      requestState: this.sealer.seal(asked, nameOf(call)),
    });
  }

  private linkTo(call: ToolCall, { data }: RunRecord): string {
    const { caller, token, origin } = call;
    const link = sealLink(this.sealer, {
      runId: data.id,
      holder:
        caller.kind === 'visitor'
          ? { visitor: caller, stay: data.stay ?? '' }
          : { keyHash: hashToken(token) },
      mayConfirm: !elicitationOf(call).form,
      // One wait each for a login, for context and for the yes.
      until: Date.now() + 3 * this.settings.limits.waitMs,
    });
    // After the #, so that it reaches no access log.
    return `${origin}/mcp/links/page#${link}`;
  }

  private openState(call: ToolCall, state: string): Asked {
    try {
      return this.sealer.open(state, nameOf(call)) as Asked;
    } catch (error) {
      if (!(error instanceof SealError)) throw error;
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, 'The requestState is not that of this call.');
    }
  }
}
