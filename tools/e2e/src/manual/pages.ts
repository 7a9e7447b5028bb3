import type { Language } from '@wakil/phrases';
import { readFileSync } from 'node:fs';

/** `docs/tutorial` is docs/tutorial.md in English, and docs/tutorial.ja.md in Japanese. */
export const readPage = (name: string, language: Language) =>
  readFileSync(`${name}${language === 'en' ? '' : `.${language}`}.md`, 'utf8');

/** The page's `sh` blocks, as they are written. */
export const commandsIn = (page: string) =>
  [...page.matchAll(/^```sh\n(.*?)^```/gms)].map(([, block = '']) => block.trim());
