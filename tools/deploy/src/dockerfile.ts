import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';

/** Carries out the Dockerfile's steps with a folder for each stage's WORKDIR, and the image's version of Node. */
export function buildInFolders(root: string) {
  const ignored = readFileSync('.dockerignore', 'utf8').split('\n');
  const PATH = [process.env.DEPLOY_BIN, process.env.PATH].join(delimiter);
  const image: any = { env: { PATH } };
  const steps = {
    FROM: ([, , stage = 'image']) => mkdirSync((image.cwd = join(root, stage))),
    RUN: (_, rest) =>
      execSync(rest, { cwd: image.cwd, env: { ...process.env, PATH, NODE_ENV: '' }, stdio: 'pipe' }),
    COPY(words: string[]) {
      const stage = /--from=(\w+)/.exec(words.join(' '))?.[1];
      const paths = words.filter((word) => !word.startsWith('--'));
      const target = paths.pop()!;
      for (const path of paths)
        cpSync(
          stage ? join(root, stage, path.replace('/app/', '')) : path,
          join(image.cwd, target, target.endsWith('/') ? basename(path) : ''),
          {
            recursive: true,
            verbatimSymlinks: true,
            filter: (source) => !ignored.includes(source),
          },
        );
    },
    ENV: (pairs) =>
      Object.assign(
        image.env,
        Object.fromEntries(pairs.map((pair) => pair.replace('/app', image.cwd).split('='))),
      ),
    USER: ([user]) => (image.user = user),
    WORKDIR: ([path]) => expect(path).toBe('/app'),
    EXPOSE: ([port]) => (image.port = port),
    ENTRYPOINT: (_, rest) => (image.entrypoint = JSON.parse(rest)),
    CMD: (_, rest) => (image.command = JSON.parse(rest)),
  };
  for (const [, step, rest] of readFileSync('Dockerfile', 'utf8').matchAll(/^([A-Z]+) (.*)$/gm))
    steps[step](rest.split(' '), rest);
  return image;
}
