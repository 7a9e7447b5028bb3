import { transformFile } from '@swc/core';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { BROWSER_APPS, BROWSER_DIST } from './browser-apps.mjs';
import { filesUnder } from './files.mjs';
import { jsc } from './swc-options.mjs';

const isForBrowsers = (/** @type {string} */ file) =>
  BROWSER_APPS.some((app) => file.startsWith(join('apps', app, sep)));

export const sourceFiles = () =>
  ['apps', 'libs', 'tools']
    .flatMap(filesUnder)
    .filter((file) => file.endsWith('.ts') && !isForBrowsers(file));

/**
 * Compiles the workspace into dist/. Only outputs that differ are written,
 * so a server that is starting from dist/ meanwhile is not disturbed.
 * @param {string[]} sources
 */
export async function compile(sources) {
  mkdirSync('dist', { recursive: true });
  const stale = new Set(
    filesUnder('dist').filter((file) => file.endsWith('.js') && !file.startsWith(BROWSER_DIST)),
  );
  await Promise.all(
    sources.map(async (source) => {
      const output = join('dist', source.replace(/\.ts$/, '.js'));
      const { code } = await transformFile(join(process.cwd(), source), {
        swcrc: false,
        sourceMaps: 'inline',
        sourceFileName: relative(dirname(output), source),
        module: { type: 'es6', resolveFully: true },
        jsc,
      });
      if (stale.delete(output) && readFileSync(output, 'utf8') === code) return;
      mkdirSync(dirname(output), { recursive: true });
      writeFileSync(output, code);
    }),
  );
  for (const output of stale) rmSync(output);
}
