// Making a model builds its provider's schemas anew, which costs more than reading a short reply. So each is kept.
import type { LanguageModelV3 } from '@ai-sdk/provider';
import { giveWay } from '@wakil/background';
import type { Provider } from '@wakil/contracts';
import type { StreamListener } from '@wakil/http-call';
import { isJsonObject, type Json, type JsonObject, stringifyJson } from '@wakil/json';
import { LRUCache } from 'lru-cache';
import type { Endpoint } from '../endpoints/endpoint';
import type { Adapter } from '../providers/adapter';
import type { Quirk } from '../providers/quirks';
import { NotAStream } from './failures';
import { ThinkingHabit } from './think-tags';

const ADAPTERS: Record<Provider, () => Promise<{ adapter: Adapter }>> = {
  openai: () => import('../providers/openai'),
  azure: () => import('../providers/azure'),
  anthropic: () => import('../providers/anthropic'),
  gemini: () => import('../providers/gemini'),
  'openai-compatible': () => import('../providers/openai-compatible'),
};

/** A model in the SDK, and what this process has learned of it. */
export interface Connection {
  adapter: Adapter;
  model: LanguageModelV3;
  quirks: Set<Quirk>;
  habit: ThinkingHabit;
}

/** What one request needs of `fetch`. The SDK passes nothing of a request on but its signal, so that is the key. */
export const SENDING = new WeakMap<
  AbortSignal,
  { endpoint: Endpoint; fields: JsonObject[]; listener: StreamListener }
>();

/** As in a JSON merge patch, objects are merged, and null takes a field away. */
function merged(base: Json | undefined, patch: Json): Json {
  if (!isJsonObject(patch)) return patch;
  const fields = new Map(Object.entries(isJsonObject(base) ? base : {}));
  for (const [name, value] of Object.entries(patch)) {
    if (value === null) fields.delete(name);
    else fields.set(name, merged(fields.get(name), value));
  }
  return Object.fromEntries(fields);
}

const send = (async (url: string, init: RequestInit & { body: string; signal: AbortSignal }) => {
  const sending = SENDING.get(init.signal);
  if (!sending) throw new Error('The SDK made a request of its own');
  const { endpoint, fields, listener } = sending;
  const body = fields.length
    ? stringifyJson([JSON.parse(init.body) as Json, ...fields].reduce(merged))
    : init.body;
  const query = endpoint.query && (url.includes('?') ? '&' : '?') + endpoint.query;
  const response = await endpoint.fetch(url + query, { ...init, body }, listener);
  // Opening the reply's stream costs as much as making the request did.
  await giveWay('begun');
  // The SDK would find no event in it, and lose what it says.
  if (response.ok && /json|html/.test(response.headers.get('content-type') ?? ''))
    throw new NotAStream(await response.text());
  return response;
}) as typeof fetch;

const connections = new LRUCache<string, Connection>({ max: 1000 });

export async function connectionTo({
  id,
  provider,
  baseUrl,
  key,
  name,
  reasoningEffort,
}: Endpoint): Promise<Connection> {
  // A model that refuses one effort may take another as it is.
  const known = `${id} ${reasoningEffort}`;
  let connection = connections.get(known);
  if (!connection) {
    const { adapter } = await ADAPTERS[provider]();
    const model = adapter.modelAt(baseUrl, key ?? '', name, send);
    const habit = new ThinkingHabit(provider === 'openai-compatible' ? name : '');
    connections.set(known, (connection = { adapter, model, quirks: new Set(adapter.quirks), habit }));
  }
  return connection;
}
