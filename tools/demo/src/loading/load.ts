import { hash } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { ApiError, byId, type Client, unwrap } from '@wakil/client';
import { type JsonObject, stringifyJson } from '@wakil/json';
import { StartupError } from '@wakil/settings';
import type { SampleApi } from '../sample-api/sample-api';
import type { DemoState } from './demo-state';
import { readExamples } from './examples';

const SECRET = 'SHOP_API_KEY';

/** Leaves out what changes without anyone's edit. */
function fingerprint(stored: object = {}): string {
  const { publishedVersion, recordCount, pendingEmbeddings, lastSync, nextSyncAt, ...definition } =
    stored as JsonObject;
  return hash('sha256', stringifyJson(definition));
}

/** Resolves to undefined if there is no such thing. */
async function find(call: Promise<{ data?: object; response: Response }>): Promise<object | undefined> {
  return (await call).response.status === 404 ? undefined : unwrap(call);
}

async function sync(client: Client, id: string): Promise<void> {
  const lastSync = async () => (await unwrap(client.GET('/v1/knowledge/{id}', byId(id)))).lastSync;
  if ((await lastSync())?.status !== 'running')
    await unwrap(client.POST('/v1/knowledge/{id}/sync', { ...byId(id), body: {} }));
  let last;
  while ((last = await lastSync())?.status === 'running') await setTimeout(20);
  if (last?.status !== 'completed')
    throw new StartupError(`/v1/knowledge/${id} did not sync: ${stringifyJson(last ?? {})}`);
}

/** Stores the secret, the sources and the agents, except those that someone has edited since. */
export async function loadExamples(client: Client, state: DemoState, sample: SampleApi): Promise<void> {
  const { stored } = state.saved;

  /** `thenUse` starts what was stored, and is no part of its fingerprint. */
  async function store(
    path: string,
    read: () => Promise<object | undefined>,
    write: () => Promise<unknown>,
    thenUse?: () => Promise<unknown>,
  ): Promise<void> {
    try {
      const present = await read();
      if (present && stored[path] && stored[path] !== fingerprint(present)) {
        console.log(`${path} was edited, so it is kept as it is.`);
        return;
      }
      // Forgotten first, so that a start which is cut short here is not taken for an edit.
      stored[path] = undefined;
      state.save();
      await write();
      stored[path] = fingerprint(await read());
      state.save();
      await thenUse?.();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const faults = error.faults.map((fault) => `\n${fault.path}: ${fault.message}`).join('');
      throw new StartupError(`The demo could not be loaded. ${path} was refused: ${error.message}${faults}`);
    }
  }

  const secret = { value: sample.apiKey, hosts: [new URL(sample.url).hostname] };
  await store(
    `/v1/secrets/${SECRET}`,
    async () => (await unwrap(client.GET('/v1/secrets'))).items.find(({ name }) => name === SECRET),
    () => unwrap(client.PUT('/v1/secrets/{name}', { params: { path: { name: SECRET } }, body: secret })),
  );
  const syncs = Object.entries(readExamples('knowledge', sample.url)).map(([id, body]) =>
    store(
      `/v1/knowledge/${id}`,
      () => find(client.GET('/v1/knowledge/{id}', byId(id))),
      () => unwrap(client.PUT('/v1/knowledge/{id}', { ...byId(id), body })),
      () => sync(client, id),
    ),
  );
  await Promise.all(syncs);
  for (const [id, body] of Object.entries(readExamples('agents', sample.url))) {
    await store(
      `/v1/agents/${id}`,
      () => find(client.GET('/v1/agents/{id}', byId(id))),
      () => unwrap(client.PUT('/v1/agents/{id}', { ...byId(id), body })),
      () => unwrap(client.POST('/v1/agents/{id}/publish', byId(id))),
    );
  }
}
