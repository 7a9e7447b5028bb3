import { type Catalogue, type Language, serverPhrases } from '@wakil/phrases';

/** What Wakil itself says to a visitor. */
export type Notice = keyof Catalogue['server']['notices'];

/** `action` is the name of the action, for a notice that names one. */
export function noticeIn(language: Language | undefined, notice: Notice, action = ''): string {
  const phrase = serverPhrases(language).notices[notice];
  return typeof phrase === 'string' ? phrase : phrase(action);
}
