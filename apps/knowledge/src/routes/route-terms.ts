import { CHAT_WORDS } from '../keywords/chat-words';
import { type Query, readQuery } from '../keywords/query';

const FILLER_WEIGHT = 0.1;

/** A few examples cannot show that these are common, as a source's many records do. */
const FILLERS = new Set(
  `a about am an and any anything at be been but for from get got had has have hello hey hi if in it just like need of on or our
  please so some something still tell thanks that the there these this those to us want was we will with you your
  ada aja aku anda atau bisa boleh buat dan dari di dong gan halo ingin ini itu kah kak kalau kami kamu ke mau min mohon nih nya
  saja saya sih tanya tolong untuk ya yang
  two three four five ten hundred thousand million dollars rp rupiah ratus ribu juta sebesar 円 万`.split(
    /\s+/,
  ),
);

/** Short runs of hiragana are grammar. A loanword is longer once it is folded to hiragana, and so is still heard. */
const GRAMMAR =
  /^(?:\p{sc=Hiragana}{1,2}|ください|ほしい|お願い|教え|について|ありが?とう?|すみません|こんにちは|あります|できます|ません)$/u;

const isFiller = (term: string) =>
  [term, ...(CHAT_WORDS.get(term)?.flat() ?? [])].some((word) => FILLERS.has(word)) ||
  GRAMMAR.test(term.replace('~', ''));

/** The terms that say what a visitor wants. A number or a code says only with what. */
export function routeQueryOf(text: string): Query {
  const query = readQuery(text.normalize('NFKC').replace(/(?<![a-z\d-])[a-z-]{0,20}\d[a-z\d.,-]*/gi, ' '));
  for (const [term, weight] of query.terms) {
    if (!isFiller(term)) continue;
    query.terms.set(term, weight * FILLER_WEIGHT);
    query.correctable.delete(term);
  }
  return query;
}
