import type { Language } from '@wakil/contracts';

/** Which copy of a source is searched. */
export interface Pointer {
  id: string;
  key: number;
  copy: number;
  /** The number of the sync that is under way. */
  staging: number | null;
  language: Language | null;
  visibility: string;
  synonymsHash: string | null;
  team: string | null;
}

export const POINTERS = `
  SELECT id, key, copy, CASE WHEN running THEN last_sync END AS staging, language, visibility, team,
         synonyms_hash AS "synonymsHash"
  FROM knowledge.sources WHERE id IS NOT NULL AND last_sync > 0`;
