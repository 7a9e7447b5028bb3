import type { Language } from '@wakil/contracts';

/** How an agent writes numbers and dates, and what a time with no offset means to it. */
export interface Locale {
  language: Language;
  timeZone: string;
}
