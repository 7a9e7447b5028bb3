import { faultAt, ID, Problem, readShape, type Shape } from '@wakil/contracts';
import { isJsonObject, type JsonObject, parseJson, stringifyJson } from '@wakil/json';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { quoted, wordReason } from '@wakil/phrases';
import { CommandError, EXIT } from '../cli/exit';
import { count, type Options, print } from '../cli/output';
import { type Kind, KINDS } from './kinds';
import { readSourceFile } from './source-file';
import { readText } from './text';
import { describeFault, type FileFault, YamlFile } from './yaml-file';

export type Definition<K extends Kind = Kind> = {
  [Each in K]: {
    kind: Each;
    id: string;
    value: InstanceType<(typeof KINDS)[Each]['shape']>;
    yaml: YamlFile;
    /** Of the file that a source names. */
    bytes?: Buffer;
  };
}[K];

const EXTENSION = /(\.test)?\.(ya?ml|json)$/i;
const KIND_NAMES = Object.keys(KINDS) as Kind[];

/** A file itself, or those in a folder's agents/, knowledge/ and tests/, or else those in the folder. */
function filesAt(path: string): string[] {
  if (!existsSync(path)) throw new CommandError(`There is no file or folder ${path}.`, 'usage');
  if (!statSync(path).isDirectory()) return [path];
  const folders = KIND_NAMES.map((kind) => join(path, KINDS[kind].folder)).filter(existsSync);
  return (folders.length ? folders : [path]).flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => EXTENSION.test(name) && !name.startsWith('.'))
      .sort()
      .map((name) => join(folder, name)),
  );
}

function kindOf(file: string, value: JsonObject): Kind {
  if ('conversations' in value) return 'test';
  if ('request' in value || 'file' in value) return 'source';
  return KIND_NAMES.find((kind) => KINDS[kind].folder === basename(dirname(resolve(file)))) ?? 'agent';
}

function define(yaml: YamlFile): Definition {
  const { file, value } = yaml;
  const refuse = (path: string, message: string) =>
    Problem.of('invalid_request', [faultAt(path, quoted(message))]);
  if (!isJsonObject(value)) throw refuse('', 'The file must hold fields, such as "name: ..."');
  const kind = kindOf(file, value);
  const field = kind === 'test' ? 'agent' : 'id';
  const id = value[field] ?? basename(file).replace(EXTENSION, '');
  if (typeof id !== 'string' || !ID.pattern.test(id))
    throw refuse(field, `is the file's name unless given, and ${wordReason(ID.reason)}`);
  const definition = { kind, id, yaml, value: readShape(KINDS[kind].shape as Shape, value) } as Definition;
  const named = definition.kind === 'source' && readSourceFile(definition.value, file);
  return named
    ? { ...definition, value: { ...definition.value, file: named.file }, bytes: named.bytes }
    : definition;
}

/** Those that are well formed, and the faults of the others. */
export async function readDefinitions(
  paths: string[],
): Promise<{ definitions: Definition[]; faults: FileFault[] }> {
  const files = new Map(paths.flatMap(filesAt).map((file) => [resolve(file), file]));
  if (!files.size) throw new CommandError(`There is no YAML or JSON file in ${paths.join(', ')}.`, 'usage');
  const definitions: Definition[] = [];
  const faults: FileFault[] = [];
  for (const file of files.values()) {
    const yaml = new YamlFile(file, await readText(file));
    faults.push(...yaml.faults);
    if (yaml.faults.length) continue;
    try {
      const found = define(yaml);
      const twin = definitions.find(
        ({ kind, id }) => kind !== 'test' && kind === found.kind && id === found.id,
      );
      if (twin)
        faults.push(
          yaml.locate({ path: '', message: `${twin.yaml.file} is the ${twin.kind} "${twin.id}" too` }),
        );
      else definitions.push(found);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      faults.push(...error.faults.map((fault) => yaml.locate(fault)));
    }
  }
  return { definitions, faults };
}

export const ofKind = <K extends Kind>(definitions: Definition[], kind: K) =>
  definitions.filter((definition) => definition.kind === kind) as Definition<K>[];

/** A definition as it is written, without what the server adds to its replies. */
export const asWritten = (kind: Kind, value: unknown): JsonObject =>
  parseJson(stringifyJson(readShape(KINDS[kind].shape as Shape, value))) as JsonObject;

// Through JSON.stringify, which gives a long number a form that can be compared.
const comparable = (kind: Kind, value: unknown): unknown =>
  JSON.parse(JSON.stringify(asWritten(kind, value)));

export const isSame = (kind: Kind, one: unknown, other: unknown): boolean =>
  isDeepStrictEqual(comparable(kind, one), comparable(kind, other));

export function reportFaults(options: Options, faults: FileFault[], more = {}): void {
  process.exitCode = EXIT.failed;
  print(options, { ...more, faults }, [...faults.map(describeFault), count(faults.length, 'fault')]);
}
