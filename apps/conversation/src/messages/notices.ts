import { type Catalogue, type Language, serverPhrases } from '@wakil/phrases';

/** What Wakil itself says to a visitor. */
export type Notice = keyof Catalogue['server']['notices'];

/** `name` is for a notice that names something, such as an action or a bound. */
export function noticeIn(language: Language | undefined, notice: Notice, name = ''): string {
  const phrase = serverPhrases(language).notices[notice];
  return typeof phrase === 'string' ? phrase : phrase(name);
}
