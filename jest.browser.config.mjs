import { shared, testSequencer } from './jest.config.mjs';

// The tests that need Chromium. They share one standalone server, as the end-to-end suites do.
export default {
  ...shared,
  // One more than CI's cores, since a suite often waits for the page.
  maxWorkers: 3,
  testSequencer,
  testMatch: ['**/*.browser.test.ts'],
  globalSetup: '<rootDir>/tools/e2e/src/harness/setup/start-for-browser.ts',
  globalTeardown: '<rootDir>/tools/e2e/src/harness/setup/stop.ts',
};
