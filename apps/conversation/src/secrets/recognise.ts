import { cardNumbersIn, CREDENTIAL_SHAPE, joinSpans, replaceSpans, type Span } from '@wakil/placeholders';
import { labelledSecretsIn } from './labelled-secrets';
import { isUnlikeAWord } from './words';

const KEYS = new RegExp(String.raw`${CREDENTIAL_SHAPE}|(?<=Bearer )[\w.~+/=-]{20,}`, 'g');

/** With full-width letters, digits and spaces as plain ones. Every character keeps its place. */
export const narrow = (text: string): string =>
  text.replace(/[！-～]/g, (wide) => wide.normalize('NFKC')).replace(/[\u3000\u00a0\t]/g, ' ');

export const spansMatching = (text: string, pattern: RegExp): Span[] =>
  Array.from(text.matchAll(pattern), ({ 0: found, index }) => ({ start: index, end: index + found.length }));

/** The text, with what `hide` gives in the place of each secret that can be recognised, or is `known`. */
export function replaceSecrets(text: string, hide: (secret: string) => string, known: Span[] = []): string {
  const plain = narrow(text);
  const spans = [
    ...known,
    ...spansMatching(plain, KEYS),
    ...cardNumbersIn(plain),
    ...labelledSecretsIn(plain),
  ];
  return replaceSpans(text, joinSpans(spans), hide);
}

/** Whether the text is a password, alone or after a name. The test is loose, so use it only where one is expected. */
export function looksLikeCredentials(text: string): boolean {
  const words = narrow(text)
    .split(/\s+/)
    .filter((word) => !/^(?:[/,:&-]|and|dan|(?:user(?:name)?|login|email|id):?)$/i.test(word));
  const isRequest =
    /\?$/.test(words.at(-1) ?? '') || /^(?:order|track|return|pesanan|lacak)$/i.test(words[0] ?? '');
  return words.length <= 2 && !isRequest && isUnlikeAWord(words.at(-1) ?? '');
}
