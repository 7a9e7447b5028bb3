import type {
  Agent,
  ConversationChange,
  ConversationData,
  DebugEntry,
  ErrorCode,
  Failure,
  VisitorView,
} from '@wakil/contracts';
import { escapeMarkdown } from '@wakil/flow';
import type { FlowNode } from '@wakil/nodes';
import { type Reason, wordReason } from '@wakil/phrases';
import { type Notice, noticeIn } from '../messages/notices';
import type { Participant } from '../participants/participant';
import type { LeasedConversation, Unsaved } from '../state/conversation';
import { remember } from '../state/history';
import type { State } from '../state/state';
import type { CardAnswer, PageResult, VisitorMessage } from './input';
import type { TurnListener } from './listener';
import { MessageWriter } from './message-writer';

type WithoutNode<Entry> = Entry extends unknown ? Omit<Entry, 'nodeId'> : never;

/** A node in one version of an agent. */
export interface VersionedNode {
  agent: Agent;
  node: FlowNode;
}

/** What one turn knows and has done so far. It calls nothing: runs, models and storage are given it as an argument. */
export class Turn {
  readonly unsaved: Unsaved = { messages: new Map(), events: [] };
  readonly messages: MessageWriter;
  readonly usage = { model: '', inputTokens: 0, outputTokens: 0 };

  /** The platform's event that this turn answers. */
  arrivalId?: string;
  /** The input, if it is for the card that waits. */
  cardInput?: CardAnswer | PageResult;
  /** The visitor's message as it was typed. After a logout it has no `position`, which was in the old transcript. */
  typed?: VisitorMessage & { position?: number };
  /** The same text with stand-ins for its secrets, until a node takes it. */
  unread?: string;

  /** The node that the message answered, if that was in an older version. */
  askedBefore?: VersionedNode;
  /** A new version has put the visitor at another question than the one that they were asked. */
  hasLostPlace = false;
  /** The node whose run Wakil has refused, and would refuse again. */
  refusedAt?: string;
  /** The flow had ended, and the visitor's message has started it again. */
  hasRestarted = false;
  /** A write may have been sent in this turn. */
  mayHaveWritten = false;
  /** The API may have rejected the visitor's token in this turn. */
  mayHaveLostLogin = false;
  /** A failure that no branch handled. */
  failure?: Failure;

  /** A logout replaces the conversation and the participant, and a new version replaces the agent. */
  constructor(
    public conversation: LeasedConversation,
    public participant: Participant,
    public agent: Agent,
    readonly threadId: string,
    readonly listener?: TurnListener,
  ) {
    this.messages = new MessageWriter(this, listener);
  }

  get state(): State {
    return this.conversation.state;
  }

  get visitor(): VisitorView {
    return this.participant.view;
  }

  get isCardCancelled(): boolean {
    return this.cardInput?.kind === 'cardAnswer' && this.cardInput.answer === 'cancel';
  }

  /** Says one of Wakil's own sentences, and gives its text. */
  notify(notice: Notice, { errorCode, detail }: { errorCode?: ErrorCode; detail?: string } = {}): string {
    const text = noticeIn(this.agent.language, notice, detail);
    this.messages.say(text, errorCode && { errorCode });
    return text;
  }

  /** For a text that holds values from an API or from the visitor. The models' history gets it too. */
  sayPlain(text: string): void {
    const markdown = escapeMarkdown(text);
    this.messages.say(text, markdown === text ? undefined : { markdown });
    remember(this.state.turns, { role: 'assistant', text });
  }

  /** Puts something that went wrong at the current node on record. The reason is erased with the visitor. */
  log(change: ConversationChange, data: Partial<ConversationData>, reason: Reason): void {
    this.unsaved.events.push({ change, nodeId: this.state.at, ...data, detail: wordReason(reason), reason });
  }

  debug(entry: WithoutNode<DebugEntry>): void {
    if (this.participant.preview) this.listener?.onDebug({ nodeId: this.state.at ?? '', ...entry });
  }
}
