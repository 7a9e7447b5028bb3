import { shared } from './jest.config.mjs';

// All that can be checked of the image, Compose and Kubernetes with no container engine.
export default {
  ...shared,
  maxWorkers: 1,
  testTimeout: 600_000,
  testMatch: ['**/*.deploy.test.ts'],
  globalSetup: '<rootDir>/tools/deploy/src/install.ts',
};
