import type { AgentCall } from '@wakil/agent-calls';
import {
  type Agent,
  type ChatEvent,
  type ChatMessage,
  type ChatState,
  type DebugEntry,
  type Failure,
  type Resume,
  sessionActionIds,
} from '@wakil/contracts';
import type { Replica } from '@wakil/service';
import { allowedLinks } from '../links/allowed-links';
import { LinkFilter } from '../links/link-filter';
import type { Models } from '../models/models';
import type { Prompt, Reply } from '../models/prompt';
import { masked } from '../secrets/stand-ins';
import { dropLargeVariables, dropSecrets } from '../storage/before-saving';
import { type Conversation, newState, type Unsaved } from '../storage/conversation';
import type { ConversationStore, Held } from '../storage/conversation-store';
import type { Asked } from '../versions/same-question';
import { noticeIn } from './notices';
import { type Parties, threadOf } from './parties';
import type { Party } from './party';
import { Runner, type RunnerParts } from './runner';
import type { Turn } from './turn';
import { Voice } from './voice';

/** More than the turns that a model can see. */
const RECENT_MESSAGES = 100;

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
  expectsSecret: conversation?.state.expectsSecret,
});

/** One turn's hold on a conversation: a `Turn`, joined to the store, the model and the other services. */
export class Sitting implements Turn {
  readonly runner: Runner;
  readonly unsaved: Unsaved = { messages: new Map(), events: [] };
  readonly used = { model: '', inputTokens: 0, outputTokens: 0 };
  resume?: Resume;
  incoming?: Turn['incoming'];
  unread?: string;
  askedBefore?: Asked;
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

  get isOutdated(): boolean {
    const { version = 0, since = 0 } = this.parts.replica.find(this.held.agentId) ?? {};
    const { agentVersion } = this.held;
    return !this.party.preview && version > agentVersion && since <= agentVersion;
  }

  usePublished(): void {
    ({ version: this.held.agentVersion, agent: this.agent } = this.parts.replica.published(
      this.held.agentId,
    ));
  }

  /** Whether this conversation's version has the action, and the published one has not. */
  isRemoved(actionId: string): boolean {
    const has = ({ actions }: Agent) => !!actions?.some(({ id }) => id === actionId);
    return this.isOutdated && has(this.agent) && !has(this.parts.replica.published(this.held.agentId).agent);
  }

  async storedMessages(): Promise<Map<number, ChatMessage>> {
    // This turn's messages follow the stored ones with no gap, but a card's may replace an earlier one.
    let length = this.state.length;
    while (this.unsaved.messages.has(length - 1)) length--;
    const messages = await this.parts.store.messages(this.held.id, RECENT_MESSAGES, length);
    return new Map(messages.map((message, index) => [length - messages.length + index, message]));
  }

  offerable(ids: string[]): AgentCall[] {
    const stopped = this.parts.replica.find(this.held.agentId)?.stopped ?? [];
    const withheld = new Set([...sessionActionIds(this.agent), ...(this.party.preview ? [] : stopped)]);
    return [...new Set(ids)]
      .filter((id) => !withheld.has(id) && !this.isRemoved(id))
      .map((id) => this.parts.calls.find(this.agent, id));
  }

  async ask(prompt: Prompt, onText: (delta: string) => void): Promise<Reply> {
    const started = performance.now();
    const filter = new LinkFilter(
      allowedLinks(this, prompt.said),
      noticeIn(this.agent.language, 'linkRemoved'),
    );
    let text = '';
    const show = (delta: string) => {
      text += delta;
      if (delta) onText(delta);
    };
    const { agentId } = this.held;
    const reply = await this.parts.models.ask(agentId, this.agent, prompt, (delta) =>
      show(filter.add(delta)),
    );
    show(filter.end());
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
    return { ...reply, text };
  }

  async logOut(): Promise<void> {
    const party = await this.parts.parties.logOut(this.party);
    const { state } = this;
    if (state.preview) {
      const { at, heard, length } = state;
      this.held.state = { ...newState(), at, heard, length, preview: { ...state.preview, loggedIn: false } };
    } else {
      this.unsaved.events.push({ change: 'ended' });
      state.secrets = undefined;
      await this.save({ release: true });
      const { agentVersion } = this.held;
      this.held = {
        ...(await this.parts.store.claim(threadOf(party, this.threadId), this.held)),
        agentVersion,
      };
      // Another tab may have started it in the meantime.
      const { length } = this.state;
      this.held.state = { variables: {}, turns: [], heard: state.heard, length };

      this.incoming &&= { ...this.incoming, position: undefined };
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
    if (release) {
      dropSecrets(this.state, this.agent);
      dropLargeVariables(this.state, this.agent);
    }
    // Until the turn is over, something may yet answer the question.
    const isUnanswered = release && unanswered !== undefined && !this.party.preview;
    if (isUnanswered) events.unshift({ change: 'unanswered' });
    await this.parts.store.save(
      this.held,
      { messages, events, unanswered: isUnanswered ? masked(unanswered) : undefined },
      { release },
    );
    messages.clear();
    events.length = 0;
    if (release) this.unsaved.unanswered = undefined;
  }
}
