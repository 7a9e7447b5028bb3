// Whether a run costs more when two replicas share the load.
import { freePort, launchInfrastructure, launchServices, Teardown } from '@wakil/cluster';
import { percentile } from '@wakil/evaluate';
import { join } from 'node:path';
import type { Bench, Figures } from '../measuring/bench';
import { atRate, type Call, orderCall } from '../measuring/load';
import { CONNECTIONS } from '../measuring/rounds';
import { scratchFolder, settingsFor, withJob } from './wakil';

const ROUNDS = 7;
/** Calls a second for each replica. Two cores can serve twice this, with time to spare. */
const STEADY = 800;

interface Load {
  /** Of the replicas that are called. */
  count: number;
  /** Left out, each caller calls again as soon as it has its reply. */
  perSecond?: number;
}

// The load grows with the replicas, as it does when they are added for it. `oneDouble` shows what sharing a load costs.
const LOADS = {
  oneSteady: { count: 1, perSecond: STEADY },
  twoSteady: { count: 2, perSecond: 2 * STEADY },
  oneDouble: { count: 1, perSecond: 2 * STEADY },
  oneFlatOut: { count: 1 },
  twoFlatOut: { count: 2 },
};

/** One cluster has two action replicas. In turn, one of them is loaded, and both are. The proxy is left out. */
export async function replicas(bench: Bench): Promise<void> {
  const teardown = new Teardown();
  const dataDir = scratchFolder(bench);
  bench.teardown.add(teardown.run);
  const infrastructure = await launchInfrastructure({ dataDir, kafkaPort: await freePort() }, teardown);
  const options = { port: await freePort(), env: settingsFor(bench), logDir: join(dataDir, 'logs') };
  const { url, processes } = await launchServices(
    { ...infrastructure, ...options, replicas: { action: 2 } },
    teardown,
  );
  const wakil = await withJob(bench, { url, pid: process.pid, readyMs: NaN, stop: () => teardown.run() });
  const calls = processes.action.map((replica) =>
    orderCall(`${replica.url}/v1/runs`, { authorization: `Bearer ${wakil.key}` }, (id) => ({
      agentId: 'bench',
      actionId: 'get_order',
      args: { id },
    })),
  );
  function measure({ count, perSecond }: Load, seconds: number): Promise<Figures> {
    const call: Call = (n) => (calls[n % count] as Call)(n);
    return bench.measure('', perSecond ? atRate(call, perSecond) : call, count * CONNECTIONS, wakil, seconds);
  }

  // The broker's JVM is slow until it has had about a minute of load.
  await measure({ count: 2 }, bench.seconds * 4);
  const taken = new Map(Object.values(LOADS).map((load): [Load, Figures[]] => [load, []]));
  for (let round = 0; round < ROUNDS; round++)
    for (const [load, rounds] of round % 2 ? [...taken].reverse() : taken)
      rounds.push(await measure(load, bench.seconds / 4));

  for (const [{ count, perSecond }, rounds] of taken) {
    const median = rounds.toSorted((a, b) => Number(a.cpuMs) - Number(b.cpuMs))[ROUNDS >> 1] as Figures;
    const name = `replicas: ${count}, ${perSecond ? `${perSecond} a second` : 'flat out'}`;
    bench.note(name, { ...median, readyMs: undefined, residentMb: undefined });
  }
  const cpuOf = (load: Load) => (taken.get(load) ?? []).map(({ cpuMs }) => Number(cpuMs));
  const ratioOf = (two: Load, one: Load) =>
    percentile(
      cpuOf(two).map((cpuMs, round) => cpuMs / Number(cpuOf(one)[round])),
      50,
    );
  bench.ratios.set('replicas', ratioOf(LOADS.twoSteady, LOADS.oneSteady));
  bench.ratios.set('replicas flat out', ratioOf(LOADS.twoFlatOut, LOADS.oneFlatOut));
  await wakil.stop();
}
