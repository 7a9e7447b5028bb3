import type { FaultWordings } from './faults';
import * as listed from './listed';

export type Language = keyof typeof listed;

/** A language has every phrase, and as many of the faults as have been translated. */
export type Catalogue = typeof listed.en & { faults?: Partial<FaultWordings> };

export const CATALOGUES: Record<Language, Catalogue> = listed;
export const LANGUAGES = Object.keys(listed) as Language[];

/** What the services say to a visitor of an agent, which speaks English unless it names a language. */
export const serverPhrases = (language: Language = 'en') => CATALOGUES[language].server;
