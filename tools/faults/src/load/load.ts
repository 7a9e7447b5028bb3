import { byId, type Schemas, unwrap } from '@wakil/client';
import { setTimeout as sleep } from 'node:timers/promises';
import { SOURCE } from './bank';
import { type Caller, completed } from './caller';
import { type Dice, diceFor } from './dice';
import type { Seen } from './evidence';

const PUBLIC_CALLERS = 6;

interface Person {
  act(dice: Dice): Promise<void>;
}

export type People = Record<'visitor' | 'household' | 'operator' | 'chatter', Person[]>;

/** How many times as long as a public caller each may pause. */
const SLOWNESS = { visitor: 4, household: 4, operator: 2, chatter: 4 };

/** Starts a sync if none is running. Gives the one before, if that completed. */
export async function keepSyncing(admin: Caller, seen: Seen): Promise<Schemas['Sync'] | undefined> {
  const { recordCount, lastSync } = await unwrap(admin.api.GET('/v1/knowledge/{id}', byId(SOURCE)));
  if (lastSync?.status === 'completed') seen.completedSyncs.add(lastSync.id);
  if (seen.completedSyncs.size) seen.recordCounts.push(recordCount);
  if (lastSync?.status !== 'running')
    await unwrap(admin.api.POST('/v1/knowledge/{id}/sync', { ...byId(SOURCE), body: {} }));
  return lastSync?.status === 'completed' ? lastSync : undefined;
}

async function publicRun(admin: Caller, seen: Seen): Promise<void> {
  const at = performance.now();
  const failure = await admin
    .start('rates')
    .then(completed)
    .then(() => undefined, String);
  seen.publicRuns.push({ at, failure });
}

/** Callers that each wait for an answer, pause for up to `pauseMs`, and call again. Returns how to stop them. */
export function startLoad(admin: Caller, people: People, seen: Seen, seed: string, pauseMs: number) {
  let stopped = false;
  async function repeat(name: string, longestPauseMs: number, step: () => Promise<unknown>): Promise<void> {
    const dice = diceFor(seed, `pauses of ${name}`);
    while (!stopped) {
      // Refusals are expected while a part is down. The checks say which ones matter.
      await step().catch(() => sleep(200));
      await sleep(dice(longestPauseMs));
    }
  }
  const callers = [
    repeat('syncs', 1500, () => keepSyncing(admin, seen)),
    ...Array.from({ length: PUBLIC_CALLERS }, (_, index) =>
      repeat(`caller ${index}`, pauseMs, () => publicRun(admin, seen)),
    ),
    ...(['visitor', 'household', 'operator', 'chatter'] as const).flatMap((role) =>
      people[role].map((person, index) => {
        const dice = diceFor(seed, `${role} ${index}`);
        return repeat(`${role} ${index}`, SLOWNESS[role] * pauseMs, () => person.act(dice));
      }),
    ),
  ];
  return async (): Promise<void> => {
    stopped = true;
    await Promise.all(callers);
  };
}
