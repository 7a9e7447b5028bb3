import { isAmong, type RunData, type SessionData, stayOf, type WakilEvent } from '@wakil/contracts';

export const ERASED = 'wakil.session.erased';

export const sessionOf = ({ data }: WakilEvent): string => ('sessionId' in data && data.sessionId) || '';

/** Whether one of the erasures reaches the event with this data. Only a run's events have a personal part. */
export function isErased(data: object, erasures: SessionData[]): boolean {
  const run = data as RunData;
  return erasures.some((erasure) => erasure.sessionId === run.sessionId && isAmong(stayOf(run), erasure));
}
