import { migrate as migrateAll } from '@wakil/service';
import { readSettings } from '@wakil/settings';
import { services } from '../services';

export async function migrate(): Promise<void> {
  await migrateAll(services, readSettings(process.env, { alone: true }));
  console.log('The schemas and the topics are up to date.');
}
