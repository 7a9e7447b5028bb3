import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Schemas } from '@wakil/client';
import { load } from 'js-yaml';
import { EXAMPLES } from '../examples-folder';

interface Examples {
  agents: Schemas['Agent'];
  knowledge: Schemas['Source'];
}

/** The definitions in examples/ by id, pointed at the sample API in place of their made-up hosts. */
export function readExamples<Kind extends keyof Examples>(
  kind: Kind,
  sampleUrl: string,
): Record<string, Examples[Kind]> {
  const folder = join(EXAMPLES, kind);
  const read = (file: string) =>
    load(
      readFileSync(join(folder, file), 'utf8')
        .replace(/https:\/\/api\.(shop|bank)\.example/g, `${sampleUrl}/$1`)
        .replace(/https:\/\/www\.(shop|bank)\.example/g, sampleUrl)
        .replace(/(api|www)\.(shop|bank)\.example/g, new URL(sampleUrl).hostname),
    ) as Examples[Kind];
  const files = readdirSync(folder).filter((file) => file.endsWith('.yaml'));
  return Object.fromEntries(files.map((file) => [basename(file, '.yaml'), read(file)]));
}
