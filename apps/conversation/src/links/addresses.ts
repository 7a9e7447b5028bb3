// Where an address ends in a text. Sources and replies are read by the same rule.

/** Up to the first character that no address holds. */
export const ADDRESS_CHARACTERS = '[^\\s<>"`[\\]|\\\\。、，！？「」（）]';
const JAPANESE = /[\u3000-\u9fff\uff00-\uffef]/;
const CLOSERS = new Set(".,;:!?*_~'");

/** Without the punctuation and the bracket that belong to the sentence around it. */
function trimmed(written: string): string {
  let [end, depth] = [0, 0];
  for (; end < written.length; end++) {
    if (written[end] === '(') depth++;
    if (written[end] === ')' && !depth--) break;
  }
  while (CLOSERS.has(written.charAt(end - 1))) end--;
  return written.slice(0, end);
}

/** Two readings of an address, since Japanese text may be part of it or follow it with no space. */
export const readingsOf = (written: string): [long: string, short: string] => [
  trimmed(written),
  trimmed(written.split(JAPANESE, 1)[0] ?? ''),
];

export const digitsOf = (text: string): string => text.replace(/\D/g, '');
