import type { Language } from '@wakil/contracts';

const KEY = 'wakil.studio.language';

export const LANGUAGE_NAMES: Record<Language, string> = {
  en: 'English',
  id: 'Bahasa Indonesia',
  ja: '日本語',
};

/** Fixed for the life of the page, so a phrase can be chosen anywhere, in a constant too. */
export const language: Language =
  [localStorage.getItem(KEY) ?? '', ...navigator.languages]
    .map((tag) => tag.split('-')[0] ?? '')
    .find((code): code is Language => Object.hasOwn(LANGUAGE_NAMES, code)) ?? 'en';

export function switchLanguage(to: string): void {
  localStorage.setItem(KEY, to);
  location.reload();
}

/** A phrase in the reader's language. None of the three can be left out. */
export const t = (en: string, id: string, ja: string): string => ({ en, id, ja })[language];
