import { judge, runCount } from './checks/checks';
import type { Evidence, Outage } from './load/evidence';

const SHOWN = 3;

export const outageLine = ({ name, recoveryMs, boundMs }: Outage): string =>
  `${name.padEnd(32)} recovered in ${(recoveryMs / 1000).toFixed(1).padStart(4)} s, of ${boundMs / 1000} allowed`;

export function report(evidence: Evidence): { lines: string[]; passed: boolean } {
  const { arrivals, log, refreshes, logouts, completedSyncs } = evidence;
  const counts = [
    `${runCount(evidence)} runs`,
    `${arrivals.filter(({ booked }) => booked).length} writes booked`,
    `${log.filter(({ outcomeUnknown }) => outcomeUnknown).length} outcomes unknown`,
    `${refreshes} refreshes`,
    `${logouts.length} logouts`,
    `${completedSyncs.size} syncs`,
  ];
  const verdicts = judge(evidence);
  const lines = verdicts.flatMap(({ promise, breaches }) =>
    breaches.length
      ? [
          `FAILED ${promise} (${breaches.length})`,
          ...breaches.slice(0, SHOWN).map((one) => `         ${one}`),
        ]
      : `ok     ${promise}`,
  );
  return { lines: [counts.join(', '), ...lines], passed: verdicts.every(({ breaches }) => !breaches.length) };
}
