import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { JsonObject } from '@wakil/json';
import { load } from 'js-yaml';
import { EXAMPLES } from '../examples-folder';

/** The definitions in examples/ by id, pointed at the sample API in place of their made-up hosts. */
export function readExamples(kind: 'agents' | 'knowledge', sampleUrl: string): Record<string, JsonObject> {
  const folder = join(EXAMPLES, kind);
  const read = (file: string) =>
    load(
      readFileSync(join(folder, file), 'utf8')
        .replace(/https:\/\/api\.(shop|bank)\.example/g, `${sampleUrl}/$1`)
        .replace(/https:\/\/www\.(shop|bank)\.example/g, sampleUrl)
        .replace(/api\.(shop|bank)\.example/g, new URL(sampleUrl).hostname),
    ) as JsonObject;
  const files = readdirSync(folder).filter((file) => file.endsWith('.yaml'));
  return Object.fromEntries(files.map((file) => [basename(file, '.yaml'), read(file)]));
}
