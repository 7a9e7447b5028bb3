// A stay is one visitor's time in a session, from the last one's leaving to their own. It is named by the
// time at which it began, in ISO form, and the first by an empty text. So names sort as the stays do.
import type { RunData, SessionData } from '../events/event-data';

/** The stays from `from` up to, and without, `until`. With neither, all of them. */
export type Stays = Pick<SessionData, 'from' | 'until'>;

export const isAmong = (stay: string, { from = '', until }: Stays): boolean =>
  stay >= from && (until === undefined || stay < until);

/** Sorts with the run's stay. A visitor's public run never asks the session, so only the clock can place it. */
export const stayOf = ({ stay, startedAt }: Pick<RunData, 'stay' | 'startedAt'>): string => stay ?? startedAt;
