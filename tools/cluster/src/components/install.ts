import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { waitForFolder } from '../processes/folder-lock';
import { run } from '../processes/run';
import { cacheDir, type Component } from './components';

export interface Installable {
  component: Component;
  /** Fills `dir`, which is empty. */
  install(dir: string): Promise<void>;
}

export async function installMissing(recipes: Installable[]): Promise<void> {
  // Whatever the caller's umask is, `nobody` must be able to read what root installs.
  process.umask(0o022);
  const unlock = await waitForFolder(cacheDir());
  for (const recipe of recipes) {
    const { component } = recipe;
    if (component.installed) continue;
    console.log(`Getting ${component.name}...`);
    rmSync(component.dir, { recursive: true, force: true });
    mkdirSync(component.dir);
    await recipe.install(component.dir);
    writeFileSync(component.stamp, '');
  }
  unlock();
}

// Links into the package cache would share its files' modes, which may shut `nobody` out.
export const fromCondaForge = (prefix: string, ...packages: string[]): Promise<void> =>
  run('micromamba', [
    ...['create', '--yes', '--quiet', '--always-copy', '--prefix', prefix],
    ...['--override-channels', '--channel', 'conda-forge', ...packages],
  ]);
