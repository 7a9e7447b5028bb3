import type { Environment } from '@wakil/settings';
import { createRequire } from 'node:module';
import { starting, type Teardown } from '../processes/command';
import { Program, type ProgramOptions } from '../processes/program';

export interface StandaloneOptions extends Pick<ProgramOptions, 'onOutput'> {
  /** Added to this process's environment. */
  env: Environment;
}

export interface Standalone {
  url: string;
  /** The exit code, or the signal that ended it. */
  exited: Promise<number | string>;
  /** What it has printed on both streams; the last 10 million characters of it, once there are more. */
  output: () => string;
  kill: (signal: NodeJS.Signals) => Promise<void>;
  stop: () => Promise<void>;
}

const KEPT = 10_000_000;

export async function launchStandalone({ env, onOutput }: StandaloneOptions, teardown: Teardown) {
  let output = '';
  const program = new Program(
    'Wakil',
    process.execPath,
    [createRequire(import.meta.url).resolve('#wakil'), 'serve'],
    {
      env: { ...process.env, ...env },
      onOutput(text, stream) {
        output = (output.length > 2 * KEPT ? output.slice(-KEPT) : output) + text;
        onOutput?.(text, stream);
      },
    },
  );
  teardown.add(() => program.stop());
  return {
    url: await program.until(() => /Wakil is ready at (http:\/\/\S+:\d+)\D/.exec(output)?.[1]),
    exited: program.exited,
    output: () => output,
    kill: (signal: NodeJS.Signals) => program.kill(signal),
  };
}

/** The standalone server as a child process. Rejects with what it printed if it ends before it is ready. */
export const startStandalone = (options: StandaloneOptions): Promise<Standalone> =>
  starting((teardown) => launchStandalone(options, teardown));
