import {
  type Agent,
  type ChatEvent,
  type ChatState,
  type DebugEntry,
  type Failure,
  type Resume,
  sessionActionIds,
} from '@wakil/contracts';
import type { AgentCall, Replica } from '@wakil/service';
import type { Models } from '../models/models';
import type { Prompt, Reply } from '../models/prompt';
import type { Conversation, Unsaved } from '../storage/conversation';
import type { ConversationStore, Held } from '../storage/conversation-store';
import { type Parties, threadOf } from './parties';
import type { Party } from './party';
import { Runner, type RunnerParts } from './runner';
import type { Turn } from './turn';
import { Voice } from './voice';

export interface Parts extends RunnerParts {
  store: ConversationStore;
  replica: Replica;
  models: Models;
  parties: Parties;
}

export const chatStateOf = (conversation: Conversation | undefined, { view }: Party): ChatState => ({
  conversationId: conversation?.id,
  revision: conversation?.revision ?? 0,
  loggedIn: view.loggedIn,
  ended: conversation?.state.ended ?? false,
});

/** One turn's hold on a conversation: a `Turn`, joined to the store, the model and the other services. */
export class Sitting implements Turn {
  readonly runner: Runner;
  readonly unsaved: Unsaved = { messages: new Map(), events: [] };
  readonly used = { model: '', inputTokens: 0, outputTokens: 0 };
  resume?: Resume;
  unread?: string;
  failure?: Failure;

  constructor(
    public held: Held,
    public party: Party,
    public agent: Agent,
    private readonly threadId: string,
    private readonly emit: (event: ChatEvent) => void,
    private readonly parts: Parts,
  ) {
    this.runner = new Runner(this, parts);
  }

  get state() {
    return this.held.state;
  }

  get visitor() {
    return this.party.view;
  }

  get resultBytes() {
    return this.parts.limits.modelResultBytes;
  }

  get voice(): Voice {
    return new Voice(this.state, this.unsaved, this.emit);
  }

  offerable(ids: string[]): AgentCall[] {
    const stopped = this.parts.replica.find(this.held.agentId)?.stopped ?? [];
    const withheld = new Set([...sessionActionIds(this.agent), ...(this.party.preview ? [] : stopped)]);
    return [...new Set(ids)]
      .filter((id) => !withheld.has(id))
      .map((id) => this.parts.calls.find(this.agent, id));
  }

  async ask(prompt: Prompt, onText: (delta: string) => void): Promise<Reply> {
    const started = performance.now();
    const reply = await this.parts.models.ask(this.held.agentId, this.agent, prompt, onText);
    const { model, inputTokens, outputTokens, failure } = reply;
    this.used.model ||= model;
    this.used.inputTokens += inputTokens;
    this.used.outputTokens += outputTokens;
    const durationMs = Math.round(performance.now() - started);
    if (model) this.debug({ kind: 'model', model, inputTokens, outputTokens, durationMs });
    if (failure) {
      const message = [failure.message, failure.detail].filter(Boolean).join(' ');
      this.debug({ kind: 'error', error: { code: failure.code, message } });
    }
    return reply;
  }

  async logOut(): Promise<void> {
    const party = await this.parts.parties.logOut(this.party);
    const { state } = this;
    if (state.preview) {
      state.preview.loggedIn = false;
      Object.assign(state, { variables: {}, turns: [], lastQuestion: undefined, work: undefined });
    } else {
      this.unsaved.events.push({ change: 'ended' });
      await this.save({ release: true });
      const { agentVersion } = this.held;
      this.held = {
        ...(await this.parts.store.claim(threadOf(party, this.threadId), this.held)),
        agentVersion,
      };
      // Another tab may have started it in the meantime.
      const { length } = this.state;
      this.held.state = { variables: {}, turns: [], heard: state.heard, length };

      if (!length) this.unsaved.events.push({ change: 'started' });
      this.emit({ type: 'MESSAGES_SNAPSHOT', messages: [] });
    }
    this.party = party;
  }

  debug(entry: Parameters<Turn['debug']>[0]): void {
    const value: DebugEntry = { nodeId: this.state.at ?? '', ...entry };
    if (this.party.preview) this.emit({ type: 'CUSTOM', name: 'wakil.debug', value });
  }

  checkpoint(): Promise<void> {
    return this.save({ release: false });
  }

  async save({ release }: { release: boolean }): Promise<void> {
    const { messages, events, unanswered } = this.unsaved;
    if (messages.size) this.held.revision++;
    // Until the turn is over, something may yet answer the question.
    const isUnanswered = release && unanswered !== undefined && !this.party.preview;
    if (isUnanswered) events.unshift({ change: 'unanswered' });
    await this.parts.store.save(
      this.held,
      { messages, events, unanswered: isUnanswered ? unanswered : undefined },
      { release },
    );
    messages.clear();
    events.length = 0;
    if (release) this.unsaved.unanswered = undefined;
  }
}
