import { faultAt, type FaultText, ID, Problem, readShape, type Shape } from '@wakil/contracts';
import { isJsonObject, type Json, type JsonObject, parseJson, stringifyJson } from '@wakil/json';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { quoted, wordReason } from '@wakil/phrases';
import { CommandError, EXIT } from '../cli/exit';
import { count, type Options, print, remark } from '../cli/output';
import { type Environment, readEnvironment } from './environment';
import { fillValues } from './fill-values';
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

export interface FileOptions {
  env?: string;
}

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

function define(yaml: YamlFile, value: Json): Definition {
  const { file } = yaml;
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

/** A value that no file asks for is probably misspelt in one. The project's other files count, since only some may be named. */
async function unusedFaults({ yaml, values, project }: Environment, used: Set<string>): Promise<FileFault[]> {
  const unused = new Set(Object.keys(values).filter((name) => !used.has(name)));
  for (const file of project && unused.size ? filesAt(project) : [])
    for (const name of fillValues(new YamlFile(file, await readText(file)).value).names) unused.delete(name);
  return [...unused].map((name) =>
    yaml.locate({ path: name, message: `is not used; write {{env.${name}}} in a file, or remove it` }),
  );
}

/** Those that are well formed, with the values of the environment `env`, and the faults of the others. */
export async function readDefinitions(
  paths: string[],
  { env }: FileOptions = {},
): Promise<{ definitions: Definition[]; faults: FileFault[] }> {
  const files = new Map(paths.flatMap(filesAt).map((file) => [resolve(file), file]));
  if (!files.size) throw new CommandError(`There is no YAML or JSON file in ${paths.join(', ')}.`, 'usage');
  const environment = env === undefined ? undefined : await readEnvironment(env, paths);
  if (environment?.faults.length) return { definitions: [], faults: environment.faults };
  // It may lie in a folder of files.
  if (environment) files.delete(resolve(environment.yaml.file));
  const used = new Set<string>();
  let isAllParsed = true;
  const definitions: Definition[] = [];
  const faults: FileFault[] = [];
  for (const file of files.values()) {
    const yaml = new YamlFile(file, await readText(file));
    const filled = fillValues(
      yaml.value,
      environment && { file: environment.yaml.file, values: environment.values },
    );
    for (const name of filled.names) used.add(name);
    isAllParsed &&= !yaml.faults.length;
    faults.push(...yaml.faults, ...filled.faults.map((fault) => yaml.locate(fault)));
    if (yaml.faults.length || filled.faults.length) continue;
    try {
      const found = define(yaml, filled.value);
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
      for (const fault of error.faults) {
        const name = filled.namesByPath.get(fault.path);
        const message = `${fault.message} (it fills ${fault.path} in ${file})`;
        faults.push(
          name && environment ? environment.yaml.locate({ path: name, message }) : yaml.locate(fault),
        );
      }
    }
  }
  // A file that could not be parsed may well use them.
  if (environment && isAllParsed) faults.push(...(await unusedFaults(environment, used)));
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

/** On standard error, and with no effect on the exit code. A server of an earlier version gives none. */
export function reportWarnings({ yaml }: Definition, warnings: FaultText[] = []): void {
  for (const warning of warnings) remark(`warning: ${describeFault(yaml.locate(warning))}`);
}
