import { because } from '@wakil/phrases';
import type { TextFormat } from '../shapes/fields';

/** A group of synonyms has a comma, Latin or Japanese, with something on each side. */
export const SYNONYM_GROUP: TextFormat = {
  pattern: /[^\s,、，]\s*[,、，]\s*[^\s,、，]/,
  reason: because('source.lone_synonym'),
};

export const phrasesInGroup = (group: string): string[] => group.split(/[,、，]/);
