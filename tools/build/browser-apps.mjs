import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { filesUnder } from './files.mjs';

/** @type {Record<string, [string]>} */
const paths = JSON.parse(readFileSync('tsconfig.base.json', 'utf8')).compilerOptions.paths;

/** An app with a Vite config runs in browsers. It has its own tsconfig.json, and is built by Vite alone. */
export const BROWSER_APPS = readdirSync('apps').filter((app) =>
  existsSync(join('apps', app, 'vite.config.ts')),
);

export const BROWSER_DIST = join('dist', 'browser');

/**
 * The files of an app, and of every workspace library that it takes more than types from.
 * @param {string} app
 */
export function inputsOf(app) {
  const files = new Set(filesUnder(join('apps', app)));
  for (const file of files) {
    for (const [, name = ''] of readFileSync(file, 'utf8').matchAll(
      /^(?:im|ex)port (?!type )[^;]*'(@wakil\/[^']+)'/gm,
    ))
      for (const used of paths[name] ? filesUnder(dirname(paths[name][0])) : []) files.add(used);
  }
  return [...files];
}

/** @param {string} app */
export async function bundle(app) {
  // Vite sets NODE_ENV, which the program that runs after the build must not inherit.
  const { env } = process;
  process.env = { ...env, NODE_ENV: 'production' };
  const { build } = await import('vite');
  await build({
    root: join('apps', app),
    logLevel: 'warn',
    build: { outDir: resolve(BROWSER_DIST, app), emptyOutDir: true },
  });
  process.env = env;
}
