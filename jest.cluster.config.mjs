import { shared } from './jest.config.mjs';

// The same end-to-end suites against one process a service, and the tests that need PostgreSQL or Kafka.
export default {
  ...shared,
  // Some suites read every topic or dead letter, and a large agent needs both cores to reach every replica in time.
  maxWorkers: 1,
  testMatch: ['**/*.e2e.test.ts', '**/*.cluster.test.ts'],
  // This one starts and kills a standalone server of its own.
  testPathIgnorePatterns: ['restart\\.e2e'],
  globalSetup: '<rootDir>/tools/e2e/src/harness/setup/start-cluster.ts',
  globalTeardown: '<rootDir>/tools/e2e/src/harness/setup/stop.ts',
};
