import { Problem } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { SealError, type Sealer } from '@wakil/sealing';

const OWNER = 'consent ticket';

/**
 * Lets the page on which a person said yes log them in. It is in no URL and no cookie, so a consent cannot be passed
 * on: only the browser that gave it can finish it, and only that browser gets the code.
 */
export interface Ticket {
  sessionId: string;
  returnUrl: string;
  /** The host that gets the code. */
  client: string;
}

export const consentOver = () => new Problem('not_found', because('mcp.consent_over'));

export const sealTicket = (sealer: Sealer, ticket: Ticket): string => sealer.seal(ticket, OWNER);

export function openTicket(sealer: Sealer, text: string): Ticket {
  try {
    return sealer.open(text, OWNER) as Ticket;
  } catch (error) {
    throw error instanceof SealError ? consentOver() : error;
  }
}
