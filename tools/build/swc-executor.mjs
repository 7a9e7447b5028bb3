// The Nx executor behind `build`. The swc command line would start a process for each project, which takes
// several times as long as compiling them all in one batch.
import { transformFile } from '@swc/core';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { filesUnder, isForTests } from './files.mjs';
import { jsc } from './swc-options.mjs';

/** @typedef {{ sourcePath: string, outputPath: string }} Options */

/** @param {string} source @param {string} output */
async function compileFile(source, output) {
  const { code } = await transformFile(resolve(source), {
    swcrc: false,
    sourceMaps: 'inline',
    // Node reads a file's map at every start, and a debugger finds the source by its name.
    inlineSourcesContent: false,
    sourceFileName: relative(dirname(join('dist', source)), source),
    module: { type: 'es6', resolveFully: true },
    jsc,
  });
  mkdirSync(dirname(output), { recursive: true });
  writeFileSync(output, code);
}

/** @param {Options} options */
export async function compileProject({ sourcePath, outputPath }) {
  rmSync(outputPath, { recursive: true, force: true });
  const sources = filesUnder(sourcePath).filter((file) => /(?<!\.d)\.ts$/.test(file) && !isForTests(file));
  const results = await Promise.allSettled(
    sources.map((source) =>
      compileFile(source, join(outputPath, relative(sourcePath, source).replace(/\.ts$/, '.js'))),
    ),
  );
  const errors = results.flatMap((result) => (result.status === 'rejected' ? [String(result.reason)] : []));
  for (const error of errors) console.error(error);
  return { success: errors.length === 0, terminalOutput: errors.join('\n') };
}

/** @param {unknown} _graph @param {Record<string, Options>} tasks */
export async function compileProjects(_graph, tasks) {
  const compiled = Object.entries(tasks).map(async ([id, options]) => [id, await compileProject(options)]);
  return Object.fromEntries(await Promise.all(compiled));
}
