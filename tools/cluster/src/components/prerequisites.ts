import { spawnSync } from 'node:child_process';

export interface Prerequisite {
  isMet(): boolean;
  advice: string;
}

export const output = (command: string, ...args: string[]): string | undefined => {
  const { status, stdout } = spawnSync(command, args, { encoding: 'utf8', timeout: 30_000 });
  return status === 0 ? stdout : undefined;
};

export const MICROMAMBA: Prerequisite = {
  isMet: () => output('micromamba', '--version') !== undefined,
  advice:
    'micromamba is missing. See https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html',
};

export const JAVA: Prerequisite = {
  isMet: () => Number(/\d+/.exec(output('java', '--version') ?? '')?.[0]) >= 17,
  advice: 'Java 17 or newer is missing. Run `apt install default-jre-headless` or `brew install openjdk`.',
};

export const MAVEN: Prerequisite = {
  isMet: () => output('mvn', '--version') !== undefined,
  advice: 'Maven is missing. Run `apt install maven` or `brew install maven`.',
};

export const dockerAnswers = (): boolean => output('docker', 'version') !== undefined;
