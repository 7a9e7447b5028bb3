import { shared, testSequencer } from './jest.config.mjs';

// The same end-to-end suites against one process a service, and the tests that need PostgreSQL or Kafka.
export default {
  ...shared,
  // A suite mostly waits, for the broker or for a process to start. The runner names those that must be alone.
  maxWorkers: 3,
  runner: '<rootDir>/tools/e2e/src/harness/setup/cluster-runner.mjs',
  testSequencer,
  testMatch: ['**/*.e2e.test.ts', '**/*.cluster.test.ts'],
  // These start a standalone server of their own, so they would only run the same way again.
  testPathIgnorePatterns: ['(restart|markers|first-run)\\.e2e'],
  globalSetup: '<rootDir>/tools/e2e/src/harness/setup/start-cluster.ts',
  globalTeardown: '<rootDir>/tools/e2e/src/harness/setup/stop.ts',
};
