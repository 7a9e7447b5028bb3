import { byId, type Schemas, unwrap } from '@wakil/client';
import { CHANNEL_TYPES } from '@wakil/contracts';
import type { Teardown } from '@wakil/cluster';
import { type Messenger, startMessenger } from '@wakil/messenger-stand-ins';
import { TELLER, tellerAt } from './bank';
import type { Caller } from './caller';

export function startPlatforms(teardown: Teardown): Promise<Messenger[]> {
  return Promise.all(
    CHANNEL_TYPES.map(async (type) => {
      const platform = await startMessenger(type);
      teardown.add(() => platform.close());
      return platform;
    }),
  );
}

/** Publishes the teller on each platform. It can be repeated. */
export async function publishTeller(admin: Caller, ledger: string, platforms: Messenger[]): Promise<void> {
  for (const [name, value] of platforms.flatMap(({ secrets }) => Object.entries(secrets))) {
    const body = { value, hosts: ['127.0.0.1'] };
    await unwrap(admin.api.PUT('/v1/secrets/{name}', { params: { path: { name } }, body }));
  }
  const body = { ...tellerAt(ledger), channels: platforms.map(({ channel }) => channel) } as Schemas['Agent'];
  await unwrap(admin.api.PUT('/v1/agents/{id}', { ...byId(TELLER), body }));
  await unwrap(admin.api.POST('/v1/agents/{id}/publish', byId(TELLER)));
}
