import browser from './jest.browser.config.mjs';

// The widget's suites again, in a second engine.
export default {
  ...browser,
  testMatch: ['**/browser/src/widget/*.browser.test.ts', '**/browser/src/harness.browser.test.ts'],
  globalSetup: '<rootDir>/tools/e2e/src/harness/setup/start-for-firefox.ts',
};
