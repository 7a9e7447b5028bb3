import { CATALOGUES, type Language, LANGUAGES } from '@wakil/phrases';

const KEY = 'wakil.studio.language';

export const LANGUAGE_NAMES = Object.fromEntries(LANGUAGES.map((code) => [code, CATALOGUES[code].names.own]));

/** Fixed for the life of the page, so a phrase can be chosen anywhere, in a constant too. */
export const language: Language =
  [localStorage.getItem(KEY) ?? '', ...navigator.languages]
    .map((tag) => tag.split('-')[0] ?? '')
    .find((code): code is Language => Object.hasOwn(LANGUAGE_NAMES, code)) ?? 'en';

export function switchLanguage(to: string): void {
  localStorage.setItem(KEY, to);
  location.reload();
}

/** The studio's phrases, in the reader's language. */
export const phrases = CATALOGUES[language].studio;
