import { type Client, unwrap } from '@wakil/client';
import type { Source } from '@wakil/contracts';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { connect } from '../cli/api';
import { CommandError } from '../cli/exit';
import { fewAtOnce } from '../cli/few-at-once';
import { type Options, print, progress } from '../cli/output';
import { schemaFiles } from '../documents/file-schemas';
import { asWritten, type FileOptions, isSame, readDefinitions } from '../files/definitions';
import { type Kind, KINDS } from '../files/kinds';
import { exportedFile } from '../files/source-file';
import { yamlText } from '../files/yaml-text';

interface ExportOptions extends Options, FileOptions {
  agent?: string[];
  force?: boolean;
}

interface Stored {
  kind: Kind;
  id: string;
  value: object;
}

async function readStored(api: Client, only?: string[]): Promise<Stored[]> {
  const sources = only ? [] : (await unwrap(api.GET('/v1/knowledge'))).items;
  const ids = only ?? (await unwrap(api.GET('/v1/agents'))).items.map((agent) => agent.id);
  const agents = await fewAtOnce(ids, async (id): Promise<Stored> => {
    progress(`Reading ${id}`);
    return {
      kind: 'agent',
      id,
      value: await unwrap(api.GET('/v1/agents/{id}', { params: { path: { id } } })),
    };
  });
  return [...sources.map((value): Stored => ({ kind: 'source', id: value.id, value })), ...agents];
}

function write(file: string, text: string | Buffer): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

/** Downloads a source's upload, and gives the source as it names that. */
async function withFileBeside(api: Client, { id, value }: Stored, folder: string): Promise<object> {
  const { file: uploaded } = value as Partial<Source>;
  if (!uploaded) return value;
  const file = exportedFile(id, uploaded);
  const bytes = await unwrap(
    api.GET('/v1/knowledge/{id}/file', { params: { path: { id } }, parseAs: 'arrayBuffer' }),
  );
  write(join(folder, file.name), Buffer.from(bytes));
  return { ...value, file };
}

/** A file that already says the same is left alone, with its comments. */
export async function exportFiles(folder: string, options: ExportOptions): Promise<void> {
  const planned = [];
  const api = connect(options);
  for (const { kind, id, value } of await readStored(api, options.agent)) {
    const stem = join(folder, KINDS[kind].folder, id);
    const present = ['yaml', 'yml'].map((extension) => `${stem}.${extension}`).find(existsSync);
    const [known] = present ? (await readDefinitions([present], options)).definitions : [];
    const change = !present
      ? 'created'
      : known?.kind === kind && isSame(kind, known.value, value)
        ? 'unchanged'
        : 'updated';
    planned.push({ kind, id, value, file: present ?? `${stem}.yaml`, change });
  }
  const differing = planned.filter(({ change }) => change === 'updated').map(({ file }) => file);
  if (differing.length && !options.force)
    throw new CommandError(
      `Nothing was written, since these differ from the server's: ${differing.join(', ')}. --force replaces them, and any {{env.x}} in them. To compare such files, give --env.`,
    );

  for (const [file, text] of schemaFiles()) write(join(folder, file), text);
  for (const stored of planned.filter(({ change }) => change !== 'unchanged')) {
    const { kind, file } = stored;
    const value = asWritten(kind, await withFileBeside(api, stored, dirname(file)));
    write(file, `# yaml-language-server: $schema=../schemas/${kind}.json\n${yamlText(value)}`);
  }
  const items = planned.map(({ value, ...item }) => item);
  print(
    options,
    { items },
    items.length
      ? items.map(({ file, change }) => `${file}: ${change}`)
      : 'The server has no agents or sources.',
  );
}
