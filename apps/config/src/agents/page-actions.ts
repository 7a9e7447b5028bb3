import type { Fault, PageAction } from '@wakil/contracts';
import type { CheckScope } from '@wakil/http-call';
import { declarationFaults } from '@wakil/placeholders';
import { faultIf } from './check-context';

export const pageFaults = ({ args = [], timeoutMs = 0 }: PageAction, { settings }: CheckScope): Fault[] => [
  ...declarationFaults(args),
  ...faultIf(
    timeoutMs > settings.limits.maxTimeoutMs,
    'timeoutMs',
    `may be at most ${settings.limits.maxTimeoutMs} (WAKIL_MAX_TIMEOUT_MS)`,
  ),
];
