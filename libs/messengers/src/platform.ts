// What differs between LINE and WhatsApp. Nothing here calls out or stores anything.
import type { Channel, Language } from '@wakil/contracts';
import type { Json, JsonObject } from '@wakil/json';
import type { Reason } from '@wakil/phrases';
import type { Press, Reply } from './reply';

export type Content =
  | { kind: 'text'; text: string }
  | { kind: 'press'; press: Press }
  /** The visitor has opened the chat, or pressed a button of the company's own that has no text. */
  | { kind: 'start' }
  | { kind: 'unreadable'; what: 'picture' | 'voice' | 'other'; caption?: string }
  /** The agent was invited to a group, or was addressed in one. */
  | { kind: 'group' }
  /** The visitor has given this address up, and somebody else may get it. */
  | { kind: 'moved' };

/** Something that a person did. */
export interface Arrival {
  /** The same whenever the platform sends this event again. */
  id: string;
  /** Where an answer goes: the user's id, or the group's. */
  from: string;
  /** When it was sent, in epoch milliseconds. */
  time: number;
  replyToken?: string;
  content: Content;
}

/** Why a platform will not take a message. */
export type Refusal =
  /** The visitor has to write before anything but a template may be sent. */
  | { kind: 'closed' }
  /** It was certainly not taken, and may be sent again: a rate limit, or an outage that the platform reports. */
  | { kind: 'later'; reason: Reason; afterMs?: number }
  | { kind: 'failed'; reason: Reason };

/** A platform's later word on a message. Without `refusal`, it has gone out. */
export interface Report {
  /** The `key` of the request. */
  key: string;
  refusal?: Refusal;
}

export interface Sending {
  to: string;
  /** A UUID, which is the same for each try. */
  key: string;
  /** At most `messagesPerRequest`, from `render`. */
  messages: JsonObject[];
  replyToken?: string;
}

/** The sender adds the token as a bearer token, and the body as JSON. */
export interface PlatformRequest {
  method: 'GET' | 'POST';
  url: string;
  headers?: Record<string, string>;
  body?: JsonObject;
}

export interface PlatformAnswer {
  status: number;
  headers: Record<string, string | undefined>;
  /** Undefined if it was not JSON. */
  body: Json | undefined;
}

export type Verdict =
  | { kind: 'sent' }
  | Refusal
  /** The reply token has been used, or is too old. */
  | { kind: 'staleToken' }
  /** It may or may not have been taken. */
  | { kind: 'unknown'; reason: Reason };

/** What a platform tells of the account that a token belongs to. */
export interface Account {
  name?: string;
  /** Where it sends webhooks. It is null if it has no address, and absent if it did not say. */
  webhook?: { url: string; isOn: boolean } | null;
}

export interface Platform<Setting extends Channel = Channel> {
  /** The longest labels that its buttons show whole. */
  maxLabel: { choice: number; confirmation: number };
  /** More choices than this are divided among several lists. */
  maxChoices: number;
  messagesPerRequest: number;
  /** It takes a request that comes again with the same key only once. If not, it reports on each message. */
  hasRetryKeys: boolean;
  /** How long after the visitor's last message the agent may write. Absent if there is no such limit. */
  windowMs?: number;

  isSigned(body: Buffer, headers: Record<string, string | string[] | undefined>, secret: string): boolean;
  /** Leaves out what is not for this channel, what needs no answer, and what it does not know. */
  read(body: Json, channel: Setting): { arrivals: Arrival[]; reports: Report[] };
  /** The platform's own messages, in order, each within its limits. Nothing is cut that the visitor must read. */
  render(replies: Reply[], language: Language): JsonObject[];
  /** The one message that may be sent while the window is closed, if the channel has one. */
  reopening(channel: Setting): JsonObject | undefined;
  request(channel: Setting, sending: Sending): PlatformRequest;
  judge(answer: PlatformAnswer, sending: Sending): Verdict;
  /** The reads that tell whether the token works, and whose it is. */
  accountRequests(channel: Setting): PlatformRequest[];
  /** Takes their answers, in the same order. */
  readAccount(answers: PlatformAnswer[]): Account | { reason: Reason };
}
