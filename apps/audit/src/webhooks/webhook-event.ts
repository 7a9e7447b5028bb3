import type { ConfigChange, NewEvent } from '@wakil/contracts';

/** Puts a change on record. Of the URL it names only the host. */
export const webhookEvent = (
  change: ConfigChange,
  id: string,
  actor: string,
  url?: string,
): NewEvent<'config'> => ({
  stream: 'config',
  type: `wakil.config.${change}`,
  subject: `webhook/${id}`,
  data: { kind: 'webhook', id, actor, host: url && new URL(url).hostname },
});
