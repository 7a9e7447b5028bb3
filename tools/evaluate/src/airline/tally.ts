import { valuesNamed } from '../chat/call';
import { ID_NAMES } from './actions';
import type { RecordedCall } from './recording';
import type { PlayedCall } from './replay';

/** A recorded call, with what came of it. One that was never played is neither sent nor told anything. */
export interface JudgedCall extends PlayedCall {
  conversation: string;
  invented: string[];
}

/** Whether each such result was the guard's is checked by counting the log's entries. */
export const isRefused = ({ isSent, told }: PlayedCall): boolean => !isSent && !!told?.includes('"not run"');

const hasIds = ({ args }: RecordedCall) => valuesNamed(ID_NAMES, args).length > 0;

/** The calls behind each figure of the report. */
export const tally = (calls: JudgedCall[]) => ({
  calls,
  'with ids': calls.filter(({ recorded }) => hasIds(recorded)),
  'with an invented id': calls.filter(({ invented }) => invented.length),
  'invented, and reached the API': calls.filter(({ invented, isSent }) => invented.length && isSent),
  refused: calls.filter(isRefused),
  'refused, though the API had accepted it': calls.filter(
    (call) => isRefused(call) && call.recorded.isAccepted,
  ),
  'not replayed': calls.filter((call) => !call.isSent && !isRefused(call)),
});
