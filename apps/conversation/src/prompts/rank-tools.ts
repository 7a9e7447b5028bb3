// Puts tools in the order in which they fit a request. Only an agent with too many of them loads this file.
import { stringifyJson } from '@wakil/json';
import { LRUCache } from 'lru-cache';
import MiniSearch from 'minisearch';
import { stemmer } from 'stemmer';
import { argsOf } from './call-args';
import { FIND_TOOLS } from './find-tools';
import type { PromptMessage, Tool } from './prompt';

const MAX_QUERY_CHARACTERS = 1000;
const RECENT_MESSAGES = 3;

const JAPANESE = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]`;
/** Japanese has no spaces, so each pair of its characters counts as a word. */
const WORDS = new RegExp(`(?=(${JAPANESE}{2}))|((?:(?!${JAPANESE})[\\p{L}\\d])+)`, 'gu');

function wordsIn(text: string): string[] {
  const spaced = text.normalize('NFKC').replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
  return Array.from(spaced.matchAll(WORDS), ([, pair, word]) => pair ?? stemmer(word as string));
}

const indexes = new WeakMap<Tool, LRUCache<string, MiniSearch>>();

/** An index lives as long as the version of the agent that its first tool belongs to. */
function indexOf(tools: Tool[]): MiniSearch {
  const first = tools[0] as Tool;
  const known = indexes.get(first) ?? new LRUCache<string, MiniSearch>({ max: 8 });
  const key = tools.map(({ name }) => name).join();
  let index = known.get(key);
  if (!index) {
    index = new MiniSearch({
      idField: 'name',
      fields: ['name', 'description', 'schema'],
      tokenize: wordsIn,
      searchOptions: { boost: { name: 2, schema: 0.2 } },
    });
    index.addAll(tools.map((tool) => ({ ...tool, schema: stringifyJson(tool.schema) })));
    indexes.set(first, known.set(key, index));
  }
  return index;
}

/** Takes the first of each list, then the second of each, and so on. */
const interleaved = (lists: string[][]): string[] =>
  lists
    .flatMap((list) => list.map((name, place) => ({ name, place })))
    .sort((a, b) => a.place - b.place)
    .map(({ name }) => name);

/** Within one message of the visitor's, only a search by the model changes the order. */
export function rankTools(tools: Tool[], said: PromptMessage[]): Tool[] {
  const index = indexOf(tools);
  const matching = (text: string) =>
    index.search(text.slice(-MAX_QUERY_CHARACTERS)).map(({ id }) => id as string);
  const callsIn = (messages: PromptMessage[]) =>
    messages.flatMap((one) => (one.role === 'tool' ? one.call : [])).reverse();
  const start = said.findLastIndex(({ role }) => role === 'user');
  const searches = callsIn(said.slice(start)).filter(({ name }) => name === FIND_TOOLS.name);
  const requests = said.filter(({ role }) => role === 'user').slice(-RECENT_MESSAGES);
  const names = interleaved([
    ...searches.map((call) =>
      matching(
        Object.values(argsOf(call) ?? {})
          .map(stringifyJson)
          .join(' '),
      ),
    ),
    ...requests.reverse().map(({ text }) => matching(text)),
    callsIn(said.slice(0, start)).map(({ name }) => name),
  ]);
  const byName = new Map(tools.map((tool) => [tool.name, tool]));
  return [...new Set([...names.flatMap((name) => byName.get(name) ?? []), ...tools])];
}
