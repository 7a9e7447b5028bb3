import TestRunner from 'jest-runner';

/** The suites that no other may run beside, in the order in which they run. */
const ALONE = [
  // It reads every topic, and counts the dead letters.
  'cluster/topics.cluster',
  // It changes the settings of topics that every run uses.
  'messaging/compression.cluster',
  // It waits until no consumer lags.
  'telemetry/metrics.e2e',
  // The services export their spans to a port of the first worker.
  'telemetry/traces.cluster',
  // It keeps the services busy with replies of hundreds of megabytes.
  'runs/limits.e2e',
  // Its logins last two or three seconds, and several requests must fit in that time.
  'sessions/stays.e2e',
  // A large agent needs both cores to reach every replica in time, and holds up every change after it.
  'agents/agents.e2e',
];

/** Runs most suites side by side, and then the rest one at a time. */
export default class ClusterRunner extends TestRunner {
  async runTests(tests, watcher, options) {
    const alone = ALONE.flatMap((name) => tests.filter(({ path }) => path.endsWith(`/${name}.test.ts`)));
    const together = tests.filter((test) => !alone.includes(test));
    if (together.length) await super.runTests(together, watcher, options);
    await super.runTests(alone, watcher, { ...options, serial: true });
  }
}
