const MAX_WORDS_LENGTH = 48;

/** FNV-1a, as up to seven letters and digits. */
const hashOf = (text: string) =>
  (
    Array.from(text).reduce(
      (hash, letter) => Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x01000193),
      0x811c9dc5,
    ) >>> 0
  ).toString(36);

/** An id has only Latin letters, so a hash stands for the others. It begins with its kind if no letter is first. */
export function idFrom(name: string, kind: 'agent' | 'action' | 'source'): string {
  if (!name.trim()) return '';
  const gap = kind === 'action' ? '_' : '-';
  const plain = name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const words = (plain.match(/[a-z0-9]+/g) ?? []).join(gap).slice(0, MAX_WORDS_LENGTH);
  const losesLetters = !words || /[^\P{L}a-z]/u.test(plain);
  return [!/^[a-z]/.test(words) && kind, words, losesLetters && hashOf(name.trim())]
    .filter(Boolean)
    .join(gap);
}
