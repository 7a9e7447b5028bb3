// The promises of limits, approvals and settling, judged by what the ledger received and booked.
import { needsApproval, PAYOUTS, WRITES } from '../load/bank';
import type { Logged, Seen } from '../load/evidence';
import { type Check, groupBy, isOpen, latest } from './records';

const isDone = ({ status, accepted }: Logged) => status === 'completed' && !accepted;

export function untriedInPolicies({ answers, arrivals, rejections }: Seen): string[] {
  const unclear = arrivals.filter(({ status = 500 }) => status === 202 || status === 500);
  const cases = {
    'no payout was refused for its count': answers.some(({ refusedBy }) => refusedBy === 'count'),
    'no payout was refused for its sum': answers.some(({ refusedBy }) => refusedBy === 'sum'),
    'no payout was approved': arrivals.some(needsApproval),
    'no payout was rejected': rejections.size > 0,
    'no booked write had to be settled': unclear.some(({ booked }) => booked),
    'no failed write had to be settled': unclear.some(({ booked }) => !booked),
  };
  return Object.entries(cases).flatMap(([lack, wasTried]) => (wasTried ? [] : lack));
}

export const POLICY_CHECKS = {
  'no account passed its count or its sum': ({ arrivals }) => {
    const payouts = arrivals.filter(({ action, booked }) => action === 'payout' && booked);
    return [...groupBy(payouts, ({ user }) => user)].flatMap(([user, own]) => {
      const sum = own.reduce((total, { amount }) => total + amount, 0);
      return [
        ...(own.length > PAYOUTS.count ? [`${user} had ${own.length} payouts`] : []),
        ...(sum > PAYOUTS.sum ? [`${user} was paid ${sum}`] : []),
      ];
    });
  },

  'no write arrived without its approval, or after a rejection': ({ arrivals, approvals, rejections }) =>
    arrivals.filter(needsApproval).flatMap(({ ref, runId, at }) => {
      if (rejections.has(runId)) return `${ref} was rejected`;
      return approvals.some((one) => one.runId === runId && one.at <= at) ? [] : `${ref} had no approval`;
    }),

  'every booked write is on record as completed': ({ arrivals, answers, log }) => {
    const [logged, told] = [latest(log), latest(answers)];
    return arrivals.flatMap(({ ref, runId, booked }) => {
      const [run, answer] = [logged.get(runId), told.get(runId)];
      if (!run) return `${ref} arrived, and is not in the log`;
      if (!booked) return [];
      if (!isDone(run))
        return `${ref} was booked, and the log says ${run.accepted ? 'accepted' : run.status}`;
      const misled = answer && !isOpen(answer) && answer.status !== 'completed' && !answer.outcomeUnknown;
      return misled ? `${ref} was booked, and its visitor was told ${answer.status}` : [];
    });
  },

  'no other write is on record as completed or unknown': ({ arrivals, log }) => {
    const booked = new Set(arrivals.flatMap(({ runId, booked }) => (booked ? runId : [])));
    const others = log.filter(({ id, actionId }) => WRITES.includes(actionId) && !booked.has(id));
    return [
      ...others.filter(({ status }) => status === 'completed'),
      ...[...latest(others).values()].filter(({ outcomeUnknown }) => outcomeUnknown),
    ].map(
      ({ id, status, outcomeUnknown }) =>
        `run ${id} was not booked, and the log says ${outcomeUnknown ? 'unknown' : status}`,
    );
  },
} satisfies Record<string, Check>;
