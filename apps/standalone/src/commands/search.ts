import { unwrap } from '@wakil/client';
import { connect } from '../cli/api';
import { CommandError } from '../cli/exit';
import { type Options, print } from '../cli/output';
import { syncedSourceIds } from './sync';

interface SearchOptions extends Options {
  source?: string[];
  top?: number;
  minScore?: number;
}

const EXCERPT = 200;

export async function search(words: string[], options: SearchOptions): Promise<void> {
  const api = connect(options);
  const sources = options.source ?? (await syncedSourceIds(api));
  if (!sources.length) throw new CommandError('There is no source to search.');
  const body = { sources, query: words.join(' '), topK: options.top, minScore: options.minScore };
  const { hits } = await unwrap(api.POST('/v1/knowledge/search', { body }));
  const lines = hits.flatMap(({ score, sourceId, recordId, title, text, url }) => [
    `${score.toFixed(2)}  ${sourceId}/${recordId}  ${title}  ${url ?? ''}`.trimEnd(),
    `      ${text.replace(/\s+/g, ' ').slice(0, EXCERPT).toWellFormed()}`,
  ]);
  print(options, { hits }, hits.length ? lines : 'Nothing was found.');
}
