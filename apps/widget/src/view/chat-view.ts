import type {
  Arg,
  Card,
  ChatMessage,
  HandoffStatus,
  Language,
  ProblemDocument,
  Rating,
} from '@wakil/contracts';

export type Notice = 'offline' | 'failed' | 'tooFast' | 'tooLong' | 'notSent' | LoginNotice;

type LoginNotice = 'popUpBlocked' | 'loginUnfinished' | 'loginRefused' | 'loginUnavailable';

/** Of a message that Wakil does not have. It is `held` for a card's answer, and a secret is `lost` in a reload. */
export type Delivery = 'waiting' | 'held' | 'failed' | 'lost';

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
  /** Hears what stands in the field. */
  keepDraft?: (text: string) => void;
  /** Sends a message that is held, which cancels the card. */
  sendNow?: (messageId: string) => void;
  /** Gives up a message that has not been sent. */
  remove?: (messageId: string) => void;
  /** Without it, ratings are only shown. */
  rate?: (rating: Rating) => Promise<void>;
  /** Confirms a waiting card, or cancels it. */
  decide?: (card: Card, approved: boolean) => void;
  submit?: (card: Card, args: object, isSecondStep: boolean) => Promise<FormOutcome>;
  /** Given only where visitors log in at the company's provider. The panel's head has no card to pass. */
  logIn?: (card?: Card) => void;
  retry?: () => void;
}

/** All that is needed to draw a conversation. */
export interface ChatView {
  messages: ChatMessage[];
  language: Language;
  actions: ChatActions;
  /** A turn is under way. */
  busy?: boolean;
  /** The reply to the visitor's last message is still being written. */
  isReplying?: boolean;
  /** By a message's id. Where this is given, the visitor's last message is marked as sent, unless it is listed. */
  deliveries?: Record<string, Delivery>;
  /** Goes into the field, if that is empty. */
  draft?: string;
  ratings?: Rating[];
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
  isLoginRejected: boolean;
  isAnswering: boolean;
  unread: number;
}
