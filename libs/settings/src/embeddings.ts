import { readModel } from './model';
import type { Variables } from './variables';

export interface EmbeddingsSettings {
  /** Where texts are posted. */
  endpoint: string;
  model: string;
  key?: string;
  queryPrefix: string;
  passagePrefix: string;
}

export function readEmbeddings(variables: Variables): EmbeddingsSettings | undefined {
  const given = readModel(
    variables,
    'WAKIL_EMBEDDINGS_URL',
    'WAKIL_EMBEDDINGS_MODEL',
    'WAKIL_EMBEDDINGS_KEY',
  );
  if (!given) return undefined;
  const endpoint = new URL(given.url);
  endpoint.pathname = endpoint.pathname.replace(/(\/embeddings)?\/*$/, '/embeddings');
  // The space after a prefix is easily lost in a file of variables, so it is added here.
  const prefix = (name: string) => variables.text(name)?.concat(' ') ?? '';
  return {
    endpoint: endpoint.href,
    model: given.model,
    key: given.key,
    queryPrefix: prefix('WAKIL_EMBEDDINGS_QUERY_PREFIX'),
    passagePrefix: prefix('WAKIL_EMBEDDINGS_PASSAGE_PREFIX'),
  };
}
