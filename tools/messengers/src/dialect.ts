// What a stand-in must know of its platform. It is written apart from libs/messengers, which it checks.

export type MessengerType = 'line' | 'whatsapp';

export interface ShownButton {
  label: string;
  /** A list row's second line, or what a press on LINE repeats in the chat. */
  detail?: string;
  data: string;
  isRow?: boolean;
}

/** One message, as the phone shows it. */
export interface Shown {
  text: string;
  buttons: ShownButton[];
  /** Those of link buttons, and the addresses in the text that can be tapped. */
  links: string[];
  pictures: string[];
  /** The name of the template that it was. */
  template?: string;
  raw: any;
}

export type Act =
  | { kind: 'text'; text: string }
  | { kind: 'press'; button: ShownButton }
  | { kind: 'picture'; caption?: string }
  | { kind: 'voice' | 'follow' }
  | { kind: 'group'; text: string; groupId: string; mention: boolean };

export interface ApiRequest {
  method: string;
  path: string;
  headers: Record<string, any>;
  body: any;
  /** Whom it was for, if that could be told. */
  to?: string;
  /** What it was answered. Absent if it got no answer. */
  status?: number;
  answer?: Answer['body'];
}

export interface Answer {
  status: number;
  body: object | string;
  headers?: Record<string, string>;
}

/** What the stand-in does for a dialect. */
export interface Host {
  show(to: string, message: Shown): void;
  violate(faults: string[]): void;
  /** Sends a webhook until it is acknowledged. */
  notify(event: object): void;
  webhookUrl(): string | undefined;
}

export interface Dialect {
  channel: Record<string, any>;
  secrets: Record<string, string>;
  newUserId(): string;
  newGroupId(): string;
  eventOf(from: string, act: Act, time: number): any;
  /** `again` holds those of the events that have been sent before. */
  webhookOf(events: any[], again: (event: any) => boolean): object;
  signatureOf(body: string, secret: string): Record<string, string>;
  recipientOf(request: ApiRequest): string | undefined;
  answer(request: ApiRequest): Answer;
  refusals: Record<'badToken' | 'rateLimit' | 'refuse', Answer>;
  /** Lets a day pass for one chat: its reply tokens expire, and its window closes. */
  passDay(id: string): void;
}

export const addressesIn = (text: string): string[] => text.match(/https?:\/\/\S+/g) ?? [];
