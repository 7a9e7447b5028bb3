import { type Client, type Schemas, unwrap } from '@wakil/client';
import { setTimeout } from 'node:timers/promises';
import { connect } from '../cli/api';
import { EXIT } from '../cli/exit';
import { count, type Options, print, progress } from '../cli/output';

type Source = Schemas['SavedSource'];

export async function syncedSourceIds(api: Client): Promise<string[]> {
  const { items } = await unwrap(api.GET('/v1/knowledge'));
  return items.filter(({ live }) => !live).map(({ id }) => id);
}

/** The source once no sync of it is running. */
export async function afterSync(api: Client, id: string): Promise<Source> {
  for (;;) {
    const source = await unwrap(api.GET('/v1/knowledge/{id}', { params: { path: { id } } }));
    const { lastSync } = source;
    if (lastSync?.status !== 'running') return source;
    progress(`Syncing ${id}: ${count(lastSync.pages, 'page')}, ${count(lastSync.records, 'record')}`);
    await setTimeout(200);
  }
}

function lineOf({ id, recordCount, lastSync }: Source): string {
  if (lastSync?.error) return `${id}: ${lastSync.error.code}: ${lastSync.error.message}`;
  if (lastSync?.status !== 'completed') return `${id}: syncing`;
  const { added, changed, removed, skipped } = lastSync;
  return [
    `${id}: ${count(recordCount, 'record')} (${added} added, ${changed} changed, ${removed} removed)`,
    ...(skipped ? [`${count(skipped.count, 'page')} left out:`, ...skipped.notes] : []),
  ].join('\n  ');
}

export async function sync(
  ids: string[],
  options: Options & { accept?: boolean; wait: boolean },
): Promise<void> {
  const api = connect(options);
  const started = [];
  for (const id of ids.length ? ids : await syncedSourceIds(api))
    started.push(
      await unwrap(
        api.POST('/v1/knowledge/{id}/sync', { params: { path: { id } }, body: { accept: options.accept } }),
      ),
    );
  const sources = [];
  for (const source of started) sources.push(options.wait ? await afterSync(api, source.id) : source);
  if (sources.some(({ lastSync }) => lastSync?.error)) process.exitCode = EXIT.failed;
  const items = sources.map(({ id, recordCount, lastSync }) => ({ id, recordCount, lastSync }));
  print(options, { items }, sources.length ? sources.map(lineOf) : 'There is no source to sync.');
}
