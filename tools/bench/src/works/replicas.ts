// Whether a run costs more when two replicas share the load.
import { freePort, launchInfrastructure, launchServices, Teardown } from '@wakil/cluster';
import { percentile } from '@wakil/evaluate';
import { join } from 'node:path';
import type { Bench } from '../measuring/bench';
import { type Call, orderCall } from '../measuring/load';
import { CONNECTIONS } from '../measuring/rounds';
import { scratchFolder, settingsFor, withJob } from './wakil';

const ROUNDS = 7;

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
  // The load grows with the replicas, as it does when they are added for it.
  const measure = (count: number, seconds: number) =>
    bench.measure('', (n) => (calls[n % count] as Call)(n), count * CONNECTIONS, wakil, seconds);

  // The broker's JVM is slow until it has had about a minute of load.
  await measure(2, bench.seconds * 4);
  const rounds = [];
  while (rounds.length < ROUNDS)
    rounds.push([await measure(1, bench.seconds / 3), await measure(2, bench.seconds / 3)] as const);
  for (const [side, name] of ['one action replica, 32', 'two action replicas, 64'].entries()) {
    const figures = rounds
      .map((round) => round[side])
      .toSorted((a, b) => Number(a?.cpuMs) - Number(b?.cpuMs))[ROUNDS >> 1];
    if (figures) bench.note(name, { ...figures, readyMs: undefined, residentMb: undefined });
  }
  bench.ratios.set(
    'replicas',
    percentile(
      rounds.map(([one, two]) => Number(two.cpuMs) / Number(one.cpuMs)),
      50,
    ),
  );
  await wakil.stop();
}
