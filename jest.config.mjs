import { jsc } from './tools/build/swc-options.mjs';
import { keepTemporaryFilesInMemory } from './tools/e2e/src/harness/setup/files-in-memory.mjs';

keepTemporaryFilesInMemory();

// Jest's ESM mode fails on Node 20, so tests and these ESM-only packages are compiled to CommonJS.
const esmOnly = [
  '@nestjs',
  'path-to-regexp',
  'cookie',
  'content-disposition',
  'uuid',
  'jose',
  'openid-client',
  'oauth4webapi',
  'stemmer',
  'shlex',
  'marked',
  'github-slugger',
  'hucre',
  '@marcbachmann',
];

export const shared = {
  roots: ['<rootDir>/apps', '<rootDir>/libs', '<rootDir>/tools'],
  transform: { '\\.(ts|m?js)$': ['@swc/jest', { swcrc: false, jsc, module: { type: 'commonjs' } }] },
  transformIgnorePatterns: [
    `/node_modules/(?!(.*/node_modules/)?(${esmOnly.join('|')})/)`,
    '<rootDir>/dist/',
  ],
  setupFiles: [
    '<rootDir>/tools/e2e/src/harness/setup/compile-once.cjs',
    'reflect-metadata',
    '<rootDir>/tools/e2e/src/harness/setup/short-lived.cjs',
  ],
  testTimeout: 60_000,
};

export const testSequencer = '<rootDir>/tools/e2e/src/harness/setup/longest-first.mjs';

// Every test that needs nothing but Node. The end-to-end suites share one standalone server.
export default {
  testTimeout: shared.testTimeout,
  // One more than CI's cores, since a suite often waits for a lease to end or a server to start.
  maxWorkers: 3,
  testSequencer,
  projects: [
    {
      ...shared,
      displayName: 'unit',
      testMatch: ['**/*.test.ts'],
      testPathIgnorePatterns: ['\\.(e2e|deploy|cluster|browser)\\.test\\.ts$'],
    },
    {
      ...shared,
      displayName: 'standalone',
      testMatch: ['**/*.e2e.test.ts'],
      globalSetup: '<rootDir>/tools/e2e/src/harness/setup/start-standalone.ts',
      globalTeardown: '<rootDir>/tools/e2e/src/harness/setup/stop.ts',
    },
  ],
};
