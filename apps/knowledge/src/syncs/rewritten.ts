/** Fewer words than this are a value, such as a rate or today's hours, which may change altogether. */
const FEW_WORDS = 6;
// Short words are in any two texts. Japanese has no spaces, so there a word is two kanji or katakana.
const WORD = /[\p{sc=Han}\p{scx=Katakana}]{2}|[^\P{L}\p{sc=Han}\p{scx=Katakana}\p{sc=Hiragana}]{4,}/gu;

const wordsIn = (text: string) => new Set(text.toLowerCase().match(WORD));

/** Whether a page has almost none of its words left, as when an error page is served in its place. */
export function isRewritten(before: string, after: string): boolean {
  const [old, now] = [wordsIn(before), wordsIn(after)];
  const shared = [...now].filter((word) => old.has(word)).length;
  return Math.max(old.size, now.size) >= FEW_WORDS && shared <= Math.min(old.size, now.size) / 5;
}
