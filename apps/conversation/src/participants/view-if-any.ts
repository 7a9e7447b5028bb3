import { Problem, type VisitorView } from '@wakil/contracts';
import type { Transport } from '@wakil/messaging';

/** Undefined for a session that has been revoked, erased or left idle for too long. */
export const viewIfAny = (transport: Transport, sessionId: string): Promise<VisitorView | undefined> =>
  transport.ask('session.view', { sessionId }).catch((error: unknown) => {
    if (error instanceof Problem && error.code === 'not_found') return undefined;
    throw error;
  });
