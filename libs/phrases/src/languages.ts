import type { FaultWordings } from './faults';
import * as listed from './listed';

export type Language = keyof typeof listed;

/** English keeps its faults in faults/, and the titles of error codes beside those codes. */
export type Catalogue = typeof listed.en & {
  faults?: Partial<FaultWordings>;
  titles?: Record<string, string>;
};

export const CATALOGUES: Record<Language, Catalogue> = listed;
export const LANGUAGES = Object.keys(listed) as Language[];

/** What the services say to a visitor of an agent, which speaks English unless it names a language. */
export const serverPhrases = (language: Language = 'en') => CATALOGUES[language].server;
