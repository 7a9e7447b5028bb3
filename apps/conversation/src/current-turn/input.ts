import type { JsonObject } from '@wakil/json';
import type { Notice } from '../messages/notices';

export interface VisitorMessage {
  /** A message that comes again with the same id and text is not answered again. */
  id: string;
  text: string;
  /** All of it is a secret, whatever the conversation now waits for. */
  isSecret?: boolean;
  /** It was written while a person had the conversation, so it is theirs even if they no longer do. */
  isForPerson?: boolean;
  /** The card that its writer had in sight, or null for none. Where this is given, it cancels no other. */
  seenWaitId?: string | null;
}

interface ForCard {
  /** The `interruptId` of the card that was shown. If another card waits by now, the input is not for it. */
  waitId: string;
  /** What the visitor wrote along with it. The card is dealt with first. */
  message?: VisitorMessage;
}

export interface CardAnswer extends ForCard {
  kind: 'cardAnswer';
  /** `yes` and `no` answer a confirmation. `done` says that a form has been sent, and `cancel` leaves any card. */
  answer: 'yes' | 'no' | 'done' | 'cancel';
}

export interface PageResult extends ForCard {
  kind: 'pageResult';
  /** It is read as a PageReport once it is known that a page function was awaited. */
  report: JsonObject;
}

/** Something that the flow is not given, such as a picture. Whatever waits goes on waiting. */
export interface Aside {
  kind: 'aside';
  /** How it stands in the transcript, if it does. */
  said?: VisitorMessage;
  notice?: Notice;
  /** The question that waits is asked again. */
  asksAgain?: boolean;
}

/** `actor` is the operator, as the log names them. */
export type OperatorInput = { actor: string } & (
  | { kind: 'take'; force?: boolean }
  | { kind: 'operatorMessage'; id: string; text: string }
  | { kind: 'resolve'; ifRevision?: number }
);

/** What moves a conversation while its visitor has no request open. `timer` comes when a wait for a person may be over. */
export type HandoffInput = OperatorInput | { kind: 'timer' };

/** `runsMoved` comes when one of its deferred runs may have changed. */
export type UnpromptedInput = HandoffInput | { kind: 'runsMoved' };

/** What a visitor takes a turn for. */
export type TurnInput =
  /** Starts the flow. In one that is under way, it catches up with the run or the login that waits. */
  { kind: 'start' } | { kind: 'message'; message: VisitorMessage } | CardAnswer | PageResult | Aside;

export const messageOf = (input: TurnInput): VisitorMessage | undefined =>
  'message' in input ? input.message : undefined;
