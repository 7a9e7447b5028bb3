import { isAmong, type RunData, type SessionData, stayOf, type WakilEvent } from '@wakil/contracts';

export const ERASED = 'wakil.session.erased';

export const sessionOf = ({ data }: WakilEvent): string => ('sessionId' in data && data.sessionId) || '';

/** Whether one of the erasures reaches the event with this data. An event with a personal part names its stay as a run does. */
export function isErased(data: object, erasures: SessionData[]): boolean {
  const run = data as RunData;
  return erasures.some((erasure) => erasure.sessionId === run.sessionId && isAmong(stayOf(run), erasure));
}
