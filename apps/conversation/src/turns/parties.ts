import { Injectable } from '@nestjs/common';
import { AgentCalls } from '@wakil/agent-calls';
import {
  actorOf,
  type Agent,
  type Caller,
  PreviewSetting,
  Problem,
  readShape,
  under,
  type VisitorView,
} from '@wakil/contracts';
import { type Json, stringifyJson } from '@wakil/json';
import { Transport } from '@wakil/messaging';
import { hashToken } from '@wakil/sealing';
import { Replica } from '@wakil/service';
import { Settings } from '@wakil/settings';
import type { ThreadKey } from '../storage/conversation-store';
import type { Party } from './party';

/** One visitor's threads are out of the next one's reach, even in the same session. */
export const threadOf = ({ caller, agentId, view }: Party, threadId: string): ThreadKey => ({
  hash: hashToken(JSON.stringify([actorOf(caller), agentId, view.stay, threadId])),
  stay: view.stay,
});

function readPreview(given: Json | undefined): PreviewSetting {
  try {
    return readShape(PreviewSetting, given ?? {});
  } catch (error) {
    throw error instanceof Problem ? Problem.of(error.code, under('forwardedProps', error.faults)) : error;
  }
}

@Injectable()
export class Parties {
  constructor(
    private readonly transport: Transport,
    private readonly replica: Replica,
    private readonly calls: AgentCalls,
    private readonly settings: Settings,
  ) {}

  async visitor(agentId: string, caller: Caller): Promise<Party> {
    if (caller.kind !== 'visitor')
      throw new Problem(
        'invalid_request',
        'A conversation needs a session token. Open one with POST /v1/sessions.',
      );
    if (caller.agentId !== agentId) throw new Problem('not_found', 'This session is with another agent.');
    this.replica.published(agentId);
    const sessionId = caller.id;
    return { caller, agentId, sessionId, view: await this.transport.ask('session.view', { sessionId }) };
  }

  async builder(agentId: string, caller: Caller, forwardedProps: Json | undefined): Promise<Party> {
    const setting = readPreview(forwardedProps);
    const draft = await this.transport.ask('config.draft', { agentId });
    // Moving a node on the canvas changes nothing that runs.
    const nodes = draft.flow?.nodes.map((node) => ({ ...node, position: undefined }));
    const digest = hashToken(stringifyJson({ ...draft, flow: { ...draft.flow, nodes } }));
    const preview = { ...setting, draft, digest };
    return { caller, agentId, preview, view: this.mockView(preview, setting.visitor?.loggedIn ?? false) };
  }

  mockView({ draft, visitor }: PreviewSetting & { draft: Agent }, loggedIn: boolean): VisitorView {
    const { loginAction, visible = [] } = draft.context ?? {};
    const known = loggedIn ? Object.entries(visitor?.context ?? {}) : [];
    return {
      stay: '',
      loggedIn,
      visible: Object.fromEntries(known.filter(([field]) => visible.includes(field))),
      loginForm: loginAction ? this.calls.find(draft, loginAction).call.args : undefined,
    };
  }

  /** The party as the session service sees it now. */
  async refreshed(party: Party): Promise<Party> {
    const { sessionId } = party;
    return sessionId ? { ...party, view: await this.transport.ask('session.view', { sessionId }) } : party;
  }

  /** The party once the visitor has left. */
  async logOut(party: Party): Promise<Party> {
    const { preview, sessionId = '', view } = party;
    if (preview) return { ...party, view: this.mockView(preview, false) };
    // The session service also tells the company's API, which may be slow.
    const deadlineMs = this.settings.limits.maxTimeoutMs + this.settings.limits.actionTimeoutMs;
    return {
      ...party,
      view: await this.transport.ask(
        'session.logout',
        { sessionId, stay: view.stay, onlyIfLocked: view.isLocked },
        deadlineMs,
      ),
    };
  }
}
