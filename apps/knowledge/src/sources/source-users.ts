import { Problem } from '@wakil/contracts';
import type { Transport } from '@wakil/messaging';

/** Refuses a change that would break the searches of published agents. `change` completes "cannot be ...". */
export async function requireUnused(transport: Transport, sourceId: string, change: string): Promise<void> {
  const agents = await transport.ask('config.sourceUsers', { sourceId });
  if (!agents.length) return;
  throw new Problem(
    'conflict',
    `The source "${sourceId}" cannot be ${change} while published agents use it: ${agents.join(', ')}. Publish them without it first.`,
    agents.map((id) => ({ path: `agents.${id}`, message: 'uses the source' })),
  );
}
