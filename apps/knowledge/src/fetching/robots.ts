import robotsParser from 'robots-parser';

const AGENT = 'Wakil';
/** As much as RFC 9309 asks a crawler to read. */
const MAX_CHARACTERS = 500 * 1024;
const MAX_DELAY_MS = 60_000;

export interface Robots {
  allows(address: string): boolean;
  /** Between two pages. */
  delayMs: number;
}

export function robotsIn(address: string, text: string): Robots {
  const rules = robotsParser(address, text.slice(0, MAX_CHARACTERS));
  return {
    allows: (page) => !rules.isDisallowed(page, AGENT),
    delayMs: Math.min((rules.getCrawlDelay(AGENT) ?? 0) * 1000, MAX_DELAY_MS),
  };
}
