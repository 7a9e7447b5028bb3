import { CHAT_WORDS } from './chat-words';

/** How chat bends a word that is in no list. Each rule may apply to what the ones before it gave. */
const RULES: [RegExp, string[]][] = [
  // lamaaa
  [/([a-z])\1{2,}|([a-z])\2$/g, ['$1$2']],
  // brgnya, kirimin
  [/(?<=..)nya?$/, ['']],
  [/(?<=.{4})in$/, ['', 'kan']],
  // ngecek, ngirim, nyoba, nunggu
  [/^nge(?=...)/, ['']],
  [/^ng(?=[aeiou]...)/, ['k', '']],
  [/^ny(?=[aeiou]..)/, ['s', 'c']],
  [/^n(?=[aeiou]...)/, ['t']],
  // males, rame
  [/(?<=...)e(?=[mnprst]$)/, ['a']],
  [/(?<=...)e$/, ['ai']],
];

/** The standard words or phrases that a word of chat may stand for. One that may be a code gets only listed ones. */
export function standardSpellingsOf(word: string, mayGuess: boolean): string[][] {
  const spellings = new Set([word]);
  for (const [pattern, replacements] of RULES)
    for (const spelling of [...spellings])
      for (const replacement of replacements) spellings.add(spelling.replace(pattern, replacement));
  return [...spellings].flatMap((one) => CHAT_WORDS.get(one) ?? (mayGuess && one !== word ? [[one]] : []));
}
