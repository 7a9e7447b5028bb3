import { isAmong, type RunData, type SessionData, stayOf, type WakilEvent } from '@wakil/contracts';

export const ERASED = 'wakil.session.erased';

export const sessionOf = ({ data }: WakilEvent): string => ('sessionId' in data && data.sessionId) || '';

/** SQL: the data of the erasures in the session of the log's `entry`, as a JSON list or null. */
export const ERASURES_OF_ENTRY = `(
  SELECT json_agg(erasure.data) FROM audit.entries erasure WHERE erasure.subject = entry.session_id AND erasure.type = '${ERASED}')`;

/** Whether one of the erasures reaches the event with this data. An event with a personal part names its stay as a run does. */
export function isErased(data: object, erasures: SessionData[]): boolean {
  const run = data as RunData;
  return erasures.some((erasure) => erasure.sessionId === run.sessionId && isAmong(stayOf(run), erasure));
}
