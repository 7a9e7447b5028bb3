import { SealError, type Sealer } from '@wakil/sealing';

/** State that a browser carries for a while. It is sealed, so any replica can trust it. */
export const writeTicket = (sealer: Sealer, purpose: string, lifeMs: number, value: object = {}): string =>
  Buffer.from(sealer.seal({ value, until: Date.now() + lifeMs }, purpose)).toString('base64url');

export function readTicket(sealer: Sealer, purpose: string, ticket: string): object | undefined {
  try {
    const { value, until } = sealer.open(Buffer.from(ticket, 'base64url').toString(), purpose) as {
      value: object;
      until: number;
    };
    return until > Date.now() ? value : undefined;
  } catch (error) {
    if (error instanceof SealError) return undefined;
    throw error;
  }
}
