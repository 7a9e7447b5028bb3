// Copies the projects' builds to dist/, where programs run from. Nx deletes and rewrites a build's folder even on
// a cache hit, which would break a server that is starting. Here only files that differ are replaced, each in one step.
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { changeMark, filesUnder } from './files.mjs';

const BUILDS = join('.cache', 'build');

/**
 * False for what a deleted project has left behind. A browser app's build is in browser/.
 * @param {string} path
 */
function hasProject(path) {
  const [group = '', name = ''] = path.split(sep);
  return existsSync(join(group === 'browser' ? 'apps' : group, name, 'project.json'));
}

/** Reads again if another Nx rewrote a build meanwhile. */
async function readBuilds() {
  for (;;) {
    try {
      const files = filesUnder(BUILDS);
      const before = changeMark(files);
      const contents = new Map(files.map((file) => [relative(BUILDS, file), readFileSync(file)]));
      if (changeMark(filesUnder(BUILDS)) === before) return contents;
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'ENOENT') throw error;
    }
    await setTimeout(100);
  }
}

/** @param {string} file @param {Buffer} content */
function replace(file, content) {
  const draft = join('dist', `.draft-${process.pid}`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(draft, content, { mode: content.toString('latin1', 0, 2) === '#!' ? 0o755 : 0o644 });
  renameSync(draft, file);
}

const builds = await readBuilds();
const stale = new Set(filesUnder('dist').filter((file) => !file.includes('.draft-')));
for (const [path, content] of builds) {
  if (!hasProject(path)) continue;
  const file = join('dist', path);
  if (!stale.delete(file) || !content.equals(readFileSync(file))) replace(file, content);
}
for (const file of stale) rmSync(file, { force: true });
