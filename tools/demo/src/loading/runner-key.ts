import { type Client, unwrap } from '@wakil/client';
import type { DemoState } from './demo-state';

/** A key that can only run and search, for the printed lines: WAKIL_ADMIN_KEY stays out of the output. */
export async function runnerKey(client: Client, state: DemoState): Promise<string> {
  const { runner } = state.saved;
  const { items } = await unwrap(client.GET('/v1/keys'));
  if (runner && items.some(({ id }) => id === runner.id)) return runner.key;
  const { id, key } = await unwrap(client.POST('/v1/keys', { body: { name: 'Demo', role: 'runner' } }));
  state.saved.runner = { id, key };
  state.save();
  return key;
}
