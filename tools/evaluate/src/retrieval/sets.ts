import { StartupError } from '@wakil/settings';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';

export interface Document {
  id: string;
  title: string;
  text: string;
}

export interface RetrievalSet {
  name: string;
  documents: Document[];
  queries: { text: string; relevant: string[] }[];
}

export const readLines = <Line>(file: string) =>
  readFileSync(file, 'utf8')
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => JSON.parse(line) as Line);

export const givenFolder = (): string => resolve(process.env.INIT_CWD ?? '', process.argv[2] ?? '');

/** The sets in the folder that the command was given, or in its `retrieval` folder, or the folder itself as one. */
export function readSets(command: string): RetrievalSet[] {
  const given = givenFolder();
  const root = [join(given, 'retrieval'), given].find((folder) => process.argv[2] && existsSync(folder));
  const folders = (root ? [root, ...readdirSync(root).map((name) => join(root, name))] : []).filter(
    (folder) => existsSync(join(folder, 'corpus.jsonl')),
  );
  if (!folders.length)
    throw new StartupError(
      `Name a folder of sets, each with corpus.jsonl and queries.jsonl: npm run ${command} -- <folder>`,
    );
  return folders.sort().map((folder) => ({
    name: basename(folder),
    documents: readLines(join(folder, 'corpus.jsonl')),
    queries: readLines(join(folder, 'queries.jsonl')),
  }));
}
