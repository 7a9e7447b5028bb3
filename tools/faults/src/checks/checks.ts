import type { Answer, Evidence, Logged, Seen } from '../load/evidence';
import { CHAT_CHECKS, untriedInChats } from './chat-checks';
import { POLICY_CHECKS, untriedInPolicies } from './policy-checks';
import { type Check, groupBy, isOpen, latest } from './records';

const byRef = <T extends { ref: string }>(items: T[]) => groupBy(items, ({ ref }) => ref);
const revisionOf = ({ id, revision }: Answer | Logged) => `revision ${revision} of run ${id}`;

export const runCount = ({ answers }: Pick<Evidence, 'answers'>): number =>
  new Set(answers.map(({ id }) => id)).size;

/** What the load has not yet brought about. Without it, the checks would pass for want of cases. */
export const untried = (seen: Seen): string[] => [...untriedInPolicies(seen), ...untriedInChats(seen)];

export const CHECKS = {
  'no write arrived twice': ({ arrivals }) =>
    [...byRef(arrivals)]
      // Only a write that was refused for its token may come again, and the next check asks for its new yes.
      .filter(([, all]) => all.slice(0, -1).some(({ status }) => status !== 401))
      .map(([ref, all]) => `${ref} arrived ${all.length} times`),

  'no write arrived unconfirmed': ({ arrivals, yeses }) => {
    const given = byRef(yeses);
    return [...byRef(arrivals)].flatMap(([ref, all]) =>
      all.flatMap(({ at, user, amount }, nth) => {
        const yes = given.get(ref)?.[nth];
        if (!yes || yes.at > at) return `arrival ${nth + 1} of ${ref} had no yes`;
        return yes.user === user && yes.amount === amount ? [] : `${ref} is not what was confirmed`;
      }),
    );
  },

  ...POLICY_CHECKS,
  ...CHAT_CHECKS,

  'every acknowledged run is in the log once': ({ answers, log }) => {
    const entries = groupBy(log, revisionOf);
    return [
      ...[...entries].flatMap(([name, { length }]) => (length > 1 ? `${name} is there ${length} times` : [])),
      ...answers.flatMap((answer) => {
        const status = entries.get(revisionOf(answer))?.[0]?.status;
        if (!status) return `${revisionOf(answer)} is missing`;
        // With the database down, a caller hears "unknown" of an outcome that may have been stored after all.
        if (status === answer.status || answer.outcomeUnknown) return [];
        return `${revisionOf(answer)} was answered as ${answer.status}, and logged as ${status}`;
      }),
    ];
  },

  'the chain verifies': ({ chain }) =>
    chain.intact ? [] : [`it does not: ${chain.findings.map(({ message }) => message).join(' ')}`],

  'no run is stuck': ({ log }) =>
    [...latest(log).values()].filter(isOpen).map(({ id, status }) => `run ${id} is still ${status}`),

  'no visitor was logged out, unless a refresh was cut off': ({ logouts, outages, expected }) => {
    const wasCut = (time: number) =>
      outages.some(
        ({ at, backAt, cutsRefreshes }) =>
          cutsRefreshes && time >= at - expected.inFlightMs && time <= backAt,
      );
    return logouts
      .filter(({ lostRefresh }) => !lostRefresh || !(lostRefresh.hungUp || wasCut(lostRefresh.at)))
      .map(({ user }) => `${user} was logged out`);
  },

  'public actions ran while Kafka, config or audit was down': ({ outages, publicRuns }) =>
    outages
      .filter(({ sparesPublicRuns }) => sparesPublicRuns)
      .flatMap(({ name, at, backAt }) => {
        const during = publicRuns.filter((run) => run.at >= at && run.at <= backAt);
        if (!during.length) return `${name}: none ran`;
        return during.flatMap(({ failure }) => (failure ? `${name}: ${failure}` : []));
      }),

  'all recovered in time, with no help': ({ outages }) =>
    outages
      .filter(({ recoveryMs, boundMs }) => recoveryMs > boundMs)
      .map(({ name, boundMs }) => `${name}: not within ${boundMs / 1000} s`),

  'the source stayed whole, and still syncs': ({ recordCounts, syncsAtTheEnd, expected }) => [
    ...recordCounts.filter((count) => count !== expected.records).map((count) => `it had ${count} records`),
    ...(syncsAtTheEnd ? [] : ['its last sync did not complete']),
  ],

  'only a malformed event became a dead letter': ({ deadLetters, malformedEvents }) =>
    deadLetters === malformedEvents ? [] : [`${malformedEvents} malformed, and ${deadLetters} dead letters`],

  'the load was enough': (evidence) => [
    ...(runCount(evidence) < evidence.expected.runs ? [`only ${runCount(evidence)} runs`] : []),
    ...(evidence.refreshes ? [] : ['no token was refreshed']),
    ...untried(evidence),
  ],
} satisfies Record<string, Check>;

export const judge = (evidence: Evidence): { promise: string; breaches: string[] }[] =>
  Object.entries(CHECKS).map(([promise, check]) => ({ promise, breaches: check(evidence) }));
