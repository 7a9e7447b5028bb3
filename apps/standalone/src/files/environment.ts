import { existsSync, statSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { isJsonObject, type Json, type JsonObject } from '@wakil/json';
import { CommandError } from '../cli/exit';
import { NAME } from './fill-values';
import { KINDS } from './kinds';
import { readText } from './text';
import { type FileFault, YamlFile } from './yaml-file';

export const ENVIRONMENTS = 'environments';

const EXTENSIONS = ['yaml', 'yml', 'json'];

/** The values that differ between one server and another. */
export interface Environment {
  yaml: YamlFile;
  values: JsonObject;
  faults: FileFault[];
  /** The folder whose files the values are for, if it is laid out with `environments/`. */
  project?: string;
}

/** The folder that holds, or would hold, this path's agents/ and environments/. */
function projectOf(path: string): string {
  const folder = existsSync(path) && !statSync(path).isDirectory() ? dirname(path) : path;
  const isOfKind = Object.values(KINDS).some((kind) => kind.folder === basename(resolve(folder)));
  return isOfKind ? join(folder, '..') : folder;
}

function fileOf(name: string, paths: string[]): string {
  const stems = [
    ...new Set([...paths.map(projectOf), '.'].map((folder) => join(folder, ENVIRONMENTS, name))),
  ];
  const isPath = name !== basename(name) || EXTENSIONS.includes(extname(name).slice(1).toLowerCase());
  const tried = isPath
    ? [name]
    : stems.flatMap((stem) => EXTENSIONS.map((extension) => `${stem}.${extension}`));
  const file = tried.find(existsSync);
  if (!file)
    throw new CommandError(`There is no file ${tried[0] ?? name} for the environment "${name}".`, 'usage');
  return file;
}

function faultOf(name: string, value: Json): string | undefined {
  if (!NAME.test(name)) return 'A name may have letters, digits, _ and -';
  return value === null ? 'has no value. Write "" for an empty text, or [] for an empty list' : undefined;
}

/** `name` is that of a file in environments/, or a file's path. */
export async function readEnvironment(name: string, paths: string[]): Promise<Environment> {
  const file = fileOf(name, paths);
  const yaml = new YamlFile(file, await readText(file));
  const project = basename(dirname(resolve(file))) === ENVIRONMENTS ? join(dirname(file), '..') : undefined;
  const values = yaml.asTyped ?? {};
  if (!isJsonObject(values)) {
    const fault = yaml.locate({
      path: '',
      message: 'The file must hold values, such as "api_host: api.shop.example"',
    });
    return { yaml, values: {}, faults: [fault] };
  }
  const faults = Object.entries(values).flatMap(([path, value]) => {
    const message = faultOf(path, value);
    return message ? yaml.locate({ path, message }) : [];
  });
  return { yaml, values, faults: [...yaml.faults, ...faults], project };
}
