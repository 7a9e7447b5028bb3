import { byId, unwrap } from '@wakil/client';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Form } from '../forms';
import { AGENT, SOURCE } from '../load/bank';
import { type Caller, completed } from '../load/caller';
import { patiently } from '../load/patiently';
import type { Visitor } from '../load/visitor';

const EVERY_MS = 500;
/** Enough questions and events to meet both replicas' partitions. */
const PRIVATE_READS = 6;

/** Uses every service once, and throws unless all of it works. */
async function round(admin: Caller, visitor: Visitor): Promise<void> {
  await unwrap(admin.api.GET('/v1/agents/{id}', byId(AGENT)));
  await unwrap(admin.api.GET('/v1/audit/checkpoint'));
  const search = { sources: [SOURCE], query: 'fee', topK: 1 };
  const { hits } = await unwrap(admin.api.POST('/v1/knowledge/search', { body: search }));
  if (!hits.length) throw new Error('The search found nothing.');
  const input = { threadId: randomUUID(), runId: randomUUID(), messages: [], tools: [], context: [] };
  const chat = await unwrap(
    visitor.caller.api.POST('/v1/conversations/{agentId}', {
      params: { path: { agentId: AGENT } },
      body: input,
      parseAs: 'text',
    }),
  );
  if (!chat.includes('RUN_FINISHED')) throw new Error(`The chat said ${chat}`);
  const runs = await Promise.all([
    admin.start('rates'),
    visitor.transfer(1),
    ...Array.from({ length: PRIVATE_READS }, () => visitor.caller.start('balance')),
  ]);
  for (const { id } of runs.map(completed))
    await patiently(5000, () => unwrap(admin.api.GET('/v1/audit/runs/{id}', byId(id))));
}

/**
 * Resolves to the time at which a round first succeeded. Rounds overlap, since one that began too early may
 * wait out a deadline.
 */
export async function whenHealthy(
  admin: Caller,
  visitor: Visitor,
  { patienceMs, probes }: Form,
): Promise<number> {
  const deadline = performance.now() + patienceMs;
  const rounds = new Set<Promise<unknown>>();
  let healthyAt: number | undefined;
  let failure: unknown = new Error('No round was answered.');
  while (healthyAt === undefined) {
    if (performance.now() > deadline) throw failure;
    if (rounds.size < probes) {
      const one: Promise<unknown> = round(admin, visitor)
        .then(
          () => (healthyAt ??= performance.now()),
          (error: unknown) => (failure = error),
        )
        .finally(() => rounds.delete(one));
      rounds.add(one);
    }
    await sleep(EVERY_MS);
  }
  await Promise.all(rounds);
  return healthyAt;
}
