import { ApiError } from '@wakil/client';
import { StartupError } from '@wakil/settings';
import { CommandError, EXIT } from './exit';
import { type Options, print, remark } from './output';

/** Tells why a command ended, and sets the exit code. What was not expected is thrown on, with its stack. */
export function reportFailure(options: Options, error: unknown): void {
  const isOfSystem = error instanceof Error && 'syscall' in error;
  if (!(
    error instanceof CommandError ||
    error instanceof ApiError ||
    error instanceof StartupError ||
    isOfSystem
  ))
    throw error;
  const { message } = error;
  const refusal = error instanceof ApiError ? error : undefined;
  const isAway = refusal && (refusal.code === 'unavailable' || !refusal.code);
  process.exitCode = EXIT[error instanceof CommandError ? error.exit : isAway ? 'unreachable' : 'failed'];
  print(options, { error: { code: refusal?.code, message, faults: refusal?.faults } }, []);
  remark(refusal?.code ? `${refusal.code}: ${message}` : message);
}
