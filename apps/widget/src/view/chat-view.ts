import type { Arg, Card, ChatMessage, HandoffStatus, Language, ProblemDocument } from '@wakil/contracts';

export type Notice = 'offline' | 'failed' | 'tooFast' | 'tooLong';

/** Why the conversation has left the screen. */
export type EndNotice = 'interrupted' | 'loginEnded';

/** Empty if the form was accepted. */
export interface FormOutcome {
  refusal?: ProblemDocument;
  secondStep?: Arg[];
}

/** What a visitor can do. One that is left out does nothing; with no `send` there is no field to type in. */
export interface ChatActions {
  /** Resolves to false if the message was refused, which puts it back in the field. */
  send?: (text: string) => Promise<boolean>;
  /** Confirms a waiting card, or cancels it. */
  decide?: (card: Card, approved: boolean) => void;
  submit?: (card: Card, args: object, isSecondStep: boolean) => Promise<FormOutcome>;
  retry?: () => void;
}

/** All that is needed to draw a conversation. */
export interface ChatView {
  messages: ChatMessage[];
  language: Language;
  actions: ChatActions;
  /** A turn is under way. */
  busy?: boolean;
  notice?: Notice;
  endNotice?: EndNotice;
  canRetry?: boolean;
  /** The question that waits asks for a secret, so what is typed is masked. */
  expectsSecret?: boolean;
  /** Set while the conversation is in the inbox. */
  handoff?: HandoffStatus;
  /** Names the operator who wrote a message. Only staff are given its `author`. */
  nameOf?: (author: string) => string;
  /** Changes when the visitor does, which clears what was typed. */
  visitor?: number;
  /** The visitor's own unless given. */
  theme?: string;
}

/** What the launcher and the panel's head show. */
export interface FrameState {
  loggedIn?: boolean;
  isAnswering: boolean;
  unread: number;
}
