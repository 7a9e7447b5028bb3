import {
  type CallToolResult,
  inputRequired,
  type InputRequiredResult,
  ProtocolError,
  ProtocolErrorCode,
} from '@modelcontextprotocol/server';
import { Injectable } from '@nestjs/common';
import { hasGrant, Problem } from '@wakil/contracts';
import { hashToken, SealError, Sealer } from '@wakil/sealing';
import { AgentCalls, cardOf, changesSomething, sealLink } from '@wakil/service';
import { Settings } from '@wakil/settings';
import { setTimeout } from 'node:timers/promises';
import { RunEngine } from '../runs/run-engine';
import { cardViewOf, type RunRecord } from '../runs/run-record';
import { Runs } from '../runs/runs';
import { confirmationFor } from '../waiting/confirmation';
import { Handoffs } from './handoffs';
import { confirmationForm, ending, notYet, refusal, sendToLink } from './replies';
import { answerOf, elicitationOf, nameOf, QUESTION, type ToolCall } from './tool-call';

/** How long a call waits for a link that the client has opened. Clients give up on a request after a minute. */
const PATIENCE_MS = 20_000;
const POLL_MS = 250;

/** The question that a client's retry answers. It comes back sealed, for that one call of that one caller. */
interface Asked {
  runId: string;
  revision: number;
  by: 'form' | 'url';
}

type Reply = CallToolResult | InputRequiredResult;

/** A tool call is an ordinary run. This brings one that waits to the person, and its outcome back. */
@Injectable()
export class ToolCalls {
  constructor(
    private readonly runs: Runs,
    private readonly engine: RunEngine,
    private readonly calls: AgentCalls,
    private readonly handoffs: Handoffs,
    private readonly sealer: Sealer,
    private readonly settings: Settings,
  ) {}

  async answer(call: ToolCall): Promise<Reply> {
    const state = call.context.mcpReq.requestState<string>();
    if (state !== undefined) return this.resume(call, this.openState(call, state));

    const { caller, request } = call;
    const target = this.calls.published(request.agentId, request.actionId);
    if (target.action.private && caller.kind !== 'visitor')
      return refusal(
        "This tool acts for a visitor. Connect with the visitor's session token, not with a key.",
      );
    // A read that only waited for a login is simply made again.
    const isHandedOff = confirmationFor(target, {}) ?? (target.action.private && changesSomething(target));
    const earlier = isHandedOff && (await this.earlierRun(call));
    if (earlier) return this.tell(call, earlier, true);

    const run = await this.runs.start(request, caller);
    if (run.data.status !== 'waiting') return ending(run, this.settings.limits.modelResultBytes);
    if (isHandedOff) await this.handoffs.note(nameOf(call), run.data.id);
    return this.ask(call, run);
  }

  private async earlierRun(call: ToolCall): Promise<RunRecord | undefined> {
    const id = await this.handoffs.find(nameOf(call));
    if (!id) return undefined;
    try {
      const run = await this.runs.get(id, call.caller);
      // Nobody decided on these, so there is nothing to tell.
      return run.data.errorCode === 'expired' || run.data.errorCode === 'logged_out' ? undefined : run;
    } catch (error) {
      if (error instanceof Problem && error.code === 'not_found') return undefined;
      throw error;
    }
  }

  private async resume(call: ToolCall, { runId, revision, by }: Asked): Promise<Reply> {
    const { caller } = call;
    const isYes = answerOf(call);
    if (isYes === undefined) return this.tell(call, await this.runs.get(runId, caller));
    if (!isYes) return this.tell(call, await this.runs.cancel(runId, caller));
    if (by === 'form') return this.tell(call, await this.runs.confirm(runId, caller, revision));

    // The yes was only to opening the link.
    const deadline = Date.now() + PATIENCE_MS;
    for (;;) {
      const run = await this.runs.get(runId, caller);
      if (run.data.status !== 'waiting' || this.asksInClient(call, run)) return this.tell(call, run);
      if (Date.now() > deadline) return sendToLink(run, this.linkTo(call, run));
      await setTimeout(POLL_MS);
    }
  }

  private async tell(call: ToolCall, run: RunRecord, isEarlier = false): Promise<Reply> {
    if (run.data.status === 'waiting') return this.ask(call, run);
    // A refusal would read as "nothing happened". Left open, the handoff only tells the outcome once more.
    await this.handoffs.close(nameOf(call), run.data.id).catch(() => undefined);
    return ending(run, this.settings.limits.modelResultBytes, isEarlier);
  }

  private async ask(call: ToolCall, run: RunRecord): Promise<Reply> {
    if (!hasGrant(call.caller, 'confirm'))
      return notYet(run, 'It needs a confirmation, and this key lacks the grant "confirm" to pass one on.');
    const by = this.asksInClient(call, run) ? 'form' : 'url';
    if (!elicitationOf(call)[by]) return sendToLink(run, this.linkTo(call, run));

    const card = cardOf(cardViewOf(run), await this.engine.targetOf(run));
    const question =
      by === 'form'
        ? confirmationForm(card)
        : inputRequired.elicitUrl({ message: card.name, url: this.linkTo(call, run) });
    const asked: Asked = { runId: run.data.id, revision: run.data.revision, by };
    return inputRequired({
      inputRequests: { [QUESTION]: question },
      requestState: this.sealer.seal(asked, nameOf(call)),
    });
  }

  private asksInClient(call: ToolCall, { data }: RunRecord): boolean {
    return data.waitingFor === 'confirmation' && elicitationOf(call).form;
  }

  private linkTo(call: ToolCall, { data, held }: RunRecord): string {
    const { caller, token, origin } = call;
    const link = sealLink(this.sealer, {
      runId: data.id,
      holder:
        caller.kind === 'visitor'
          ? { visitor: caller, stay: held.vacatedAt ?? '' }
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
