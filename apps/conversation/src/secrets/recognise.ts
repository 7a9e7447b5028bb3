import { CREDENTIAL_SHAPE } from '@wakil/placeholders';
import { cardNumbersIn, type Span } from './card-numbers';
import { labelledSecretsIn } from './labelled-secrets';
import { isUnlikeAWord } from './words';

const KEYS = new RegExp(String.raw`${CREDENTIAL_SHAPE}|(?<=Bearer )[\w.~+/=-]{20,}`, 'g');

/** With full-width letters, digits and spaces as plain ones. Every character keeps its place. */
export const narrow = (text: string): string =>
  text.replace(/[！-～]/g, (wide) => wide.normalize('NFKC')).replace(/[\u3000\u00a0\t]/g, ' ');

/** The text, with what `hide` gives in the place of each secret that can be recognised. */
export function replaceSecrets(text: string, hide: (secret: string) => string): string {
  const plain = narrow(text);
  const keys = Array.from(plain.matchAll(KEYS), ({ 0: key, index }): Span => [index, index + key.length]);
  const spans = [...keys, ...cardNumbersIn(plain), ...labelledSecretsIn(plain)].sort(([a], [b]) => a - b);
  const merged: Span[] = [];
  for (const [start, end] of spans) {
    const last = merged.at(-1);
    if (last && start < last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  const parts = merged.map(
    ([start, end], index) => text.slice(merged[index - 1]?.[1] ?? 0, start) + hide(text.slice(start, end)),
  );
  return parts.join('') + text.slice(merged.at(-1)?.[1] ?? 0);
}

/** A password alone, or with a name before it. It is asked only where one is to be expected. */
export function looksLikeCredentials(text: string): boolean {
  const words = narrow(text)
    .split(/\s+/)
    .filter((word) => !/^(?:[/,:&-]|and|dan|(?:user(?:name)?|login|email|id):?)$/i.test(word));
  const isRequest =
    /\?$/.test(words.at(-1) ?? '') || /^(?:order|track|return|pesanan|lacak)$/i.test(words[0] ?? '');
  return words.length <= 2 && !isRequest && isUnlikeAWord(words.at(-1) ?? '');
}
