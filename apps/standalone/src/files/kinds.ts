import { Agent, Source, TestFile } from '@wakil/contracts';

/** What can be kept in a file: its shape, and its folder. */
export const KINDS = {
  source: { shape: Source, folder: 'knowledge' },
  agent: { shape: Agent, folder: 'agents' },
  test: { shape: TestFile, folder: 'tests' },
} as const;

export type Kind = keyof typeof KINDS;
