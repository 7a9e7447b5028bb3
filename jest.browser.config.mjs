import { shared, testSequencer } from './jest.config.mjs';

// The tests that need Chromium. They share one standalone server, as the end-to-end suites do.
export default {
  ...shared,
  maxWorkers: 2,
  testSequencer,
  testMatch: ['**/*.browser.test.ts'],
  globalSetup: '<rootDir>/tools/e2e/src/harness/setup/start-for-browser.ts',
  globalTeardown: '<rootDir>/tools/e2e/src/harness/setup/stop.ts',
};
