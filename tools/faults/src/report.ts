import { judge, runCount } from './checks/checks';
import { latest } from './checks/records';
import { needsApproval } from './load/bank';
import type { Evidence, Outage } from './load/evidence';

const SHOWN = 3;

export const outageLine = ({ name, recoveryMs, boundMs }: Outage): string =>
  `${name.padEnd(32)} recovered in ${(recoveryMs / 1000).toFixed(1).padStart(4)} s, of ${boundMs / 1000} allowed`;

export function report(evidence: Evidence): { lines: string[]; passed: boolean } {
  const { arrivals, answers, rejections, log, refreshes, logouts, completedSyncs, chats, unsureMessages } =
    evidence;
  const counts = [
    `${runCount(evidence)} runs`,
    `${arrivals.filter(({ booked }) => booked).length} writes booked`,
    `${log.filter(({ settledBy }) => settledBy).length} settled`,
    `${[...latest(answers).values()].filter(({ refusedBy }) => refusedBy === 'count' || refusedBy === 'sum').length} over a limit`,
    `${arrivals.filter(needsApproval).length} approved`,
    `${rejections.size} rejected`,
    `${chats.flatMap(({ said }) => said).length} chat messages`,
    `${unsureMessages.length} unsure answers`,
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
