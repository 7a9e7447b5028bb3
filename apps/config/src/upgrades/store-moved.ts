import { secretOwner } from '@wakil/contracts';
import type { Sealer } from '@wakil/sealing';
import type { Change } from '../changes/changes';
import { storeSecret } from '../secrets/secrets';

/** Stores a credential that was typed into an agent or a source, as a secret for its host alone. */
export function storeMoved(
  change: Change,
  sealer: Sealer,
  { name, value, host }: { name: string; value: string; host: string },
): Promise<void> {
  const sealed = sealer.seal({ value }, secretOwner(name));
  return storeSecret(change, { name, sealed, hosts: [host], team: null, updatedAt: new Date() }, 'operator');
}
