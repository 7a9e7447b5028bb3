import { Injectable } from '@nestjs/common';
import { AgentCalls } from '@wakil/agent-calls';
import { type Caller, ERROR_CODES, type PreviewSetting, Problem, type VisitorView } from '@wakil/contracts';
import { stringifyJson } from '@wakil/json';
import { Transport } from '@wakil/messaging';
import { because } from '@wakil/phrases';
import { hashToken } from '@wakil/sealing';
import { Replica } from '@wakil/service';
import { Settings } from '@wakil/settings';
import type { ConversationRef } from '../state/conversation';
import type { Participant, Preview } from './participant';

@Injectable()
export class Participants {
  constructor(
    private readonly transport: Transport,
    private readonly replica: Replica,
    private readonly calls: AgentCalls,
    private readonly settings: Settings,
  ) {}

  async visitor(agentId: string, caller: Caller): Promise<Participant> {
    if (caller.kind !== 'visitor')
      throw new Problem('invalid_request', because('conversation.needs_session'));
    if (caller.agentId !== agentId) throw new Problem('not_found', because('session.other_agent'));
    this.replica.published(agentId);
    const sessionId = caller.id;
    return { caller, agentId, sessionId, view: await this.transport.ask('session.view', { sessionId }) };
  }

  /** A conversation's visitor, with the name of their account. Undefined if they have left it for good. */
  async of({
    agentId,
    agentVersion,
    sessionId,
    stay,
  }: ConversationRef): Promise<{ participant: Participant; account?: string } | undefined> {
    const agentSince = this.replica.find(agentId)?.since ?? Infinity;
    if (!sessionId || agentVersion < agentSince) return undefined;
    const found = await this.transport.ask('session.account', { sessionId }).catch((error: unknown) => {
      if (!(error instanceof Problem) || ERROR_CODES[error.code].status >= 500) throw error;
    });
    if (!found || found.view.stay > stay) return undefined;
    const caller = { kind: 'visitor' as const, id: sessionId, agentId, agentSince };
    return { participant: { caller, agentId, sessionId, view: found.view }, account: found.account };
  }

  async builder(agentId: string, caller: Caller, setting: PreviewSetting): Promise<Participant> {
    const draft = await this.transport.ask('config.draft', { agentId });
    // Moving a node on the canvas changes nothing that runs.
    const nodes = draft.flow?.nodes.map((node) => ({ ...node, position: undefined }));
    const digest = hashToken(stringifyJson({ ...draft, flow: { ...draft.flow, nodes } }));
    const preview = { ...setting, draft, digest };
    return { caller, agentId, preview, view: this.mockView(preview, setting.visitor?.loggedIn ?? false) };
  }

  mockView({ draft, visitor }: Preview, loggedIn: boolean): VisitorView {
    const { loginAction, visible = [] } = draft.context ?? {};
    const known = loggedIn ? Object.entries(visitor?.context ?? {}) : [];
    return {
      stay: '',
      loggedIn,
      visible: Object.fromEntries(known.filter(([field]) => visible.includes(field))),
      loginForm: loginAction ? this.calls.find(draft, loginAction).call.args : undefined,
    };
  }

  /** The participant as the session service sees them now. */
  async refreshed(participant: Participant): Promise<Participant> {
    const { sessionId } = participant;
    if (!sessionId) return participant;
    return { ...participant, view: await this.transport.ask('session.view', { sessionId }) };
  }

  /** Logs the visitor out, and gives the anonymous participant who goes on in the same session. */
  async logOut(participant: Participant): Promise<Participant> {
    const { preview, sessionId = '', view } = participant;
    if (preview) return { ...participant, view: this.mockView(preview, false) };
    // The session service also tells the company's API, which may be slow.
    const deadlineMs = this.settings.limits.maxTimeoutMs + this.settings.limits.actionTimeoutMs;
    const question = { sessionId, stay: view.stay, onlyIfLocked: view.isLocked };
    return { ...participant, view: await this.transport.ask('session.logout', question, deadlineMs) };
  }
}
