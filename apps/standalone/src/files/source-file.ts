// A source's `file` names a path in its YAML, and a hash on the server.
import { faultAt, Problem, type Source, type SourceFile } from '@wakil/contracts';
import { quoted } from '@wakil/phrases';
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';

/** The file that a source names, and how the server will know it. */
export function readSourceFile(
  { file }: Source,
  yamlPath: string,
): { file: SourceFile; bytes: Buffer } | undefined {
  if (!file) return undefined;
  const path = resolve(dirname(yamlPath), file.name.replaceAll('\\', '/'));
  try {
    const bytes = readFileSync(path);
    return { file: { ...file, name: basename(path), sha256: hash('sha256', bytes) }, bytes };
  } catch (error) {
    const message = `${path} cannot be read (${String((error as NodeJS.ErrnoException).code)})`;
    throw Problem.of('invalid_request', [faultAt('file.name', quoted(message))]);
  }
}

/** As `export` writes it: in a folder of the source's own, whatever its name on the server holds. */
export const exportedFile = (id: string, { name, link }: SourceFile): SourceFile => ({
  name: `${id}/${name.replace(/[/\\:\0]|^\.+$/g, '_')}`,
  link,
});
