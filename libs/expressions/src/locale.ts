import { type Agent, type Language, timeZoneOf } from '@wakil/contracts';

/** How an agent writes numbers and dates, and what a time with no offset means to it. */
export interface Locale {
  language: Language;
  timeZone: string;
}

export const localeOf = (agent: Agent): Locale => ({
  language: agent.language ?? 'en',
  timeZone: timeZoneOf(agent),
});
