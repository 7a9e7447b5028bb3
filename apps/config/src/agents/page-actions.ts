import { type Fault, faultIf, type PageAction } from '@wakil/contracts';
import type { CheckScope } from '@wakil/http-call';
import { because } from '@wakil/phrases';
import { declarationFaults } from '@wakil/placeholders';

export const pageFaults = ({ args = [], timeoutMs = 0 }: PageAction, { settings }: CheckScope): Fault[] => [
  ...declarationFaults(args),
  ...faultIf(
    timeoutMs > settings.limits.maxTimeoutMs,
    'timeoutMs',
    because('call.timeout_too_long', { max: settings.limits.maxTimeoutMs }),
  ),
];
