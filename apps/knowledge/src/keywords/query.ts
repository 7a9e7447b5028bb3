import { CHAT_WORDS } from './chat-words';
import { correctableWords } from './slips';
import { readTerms, type TermKind } from './terms';

const WEIGHTS: Record<TermKind, number> = { word: 1, code: 1, pair: 0.25, kanji: 0.25 };
export const ASKING_WEIGHT = 0.2;
const GRAMMAR_WEIGHT = 0.3;

/** Words that make a sentence a question, or a chat. Answers seldom hold them, so their rarity would mislead. */
const ASKING = new Set(
  `what which who whom whose when where why how do does did can could should would is are i my me you your it have
   apa apakah siapa siapakah kapan kapankah mana manakah dimana dimanakah berapa berapakah mengapa kenapa bagaimana bagaimanakah gimana
   dong donk sih deh nih tuh kok lho loh yah kak kakak gan
   何 なに なん なぜ どう どの どこ どれ どんな どちら いつ 誰 だれ いくら か です ます すか あり あります ありま りま`.split(
    /\s+/,
  ),
);

export const isAsking = (term: string): boolean =>
  ASKING.has(term) || (CHAT_WORDS.get(term) ?? []).some((words) => words.some((word) => ASKING.has(word)));

/** A word or pair of one or two hiragana is a particle or an ending, unless it was typed in katakana. */
const isGrammar = (term: string, text: string) =>
  /^~?\p{sc=Hiragana}{1,2}$/u.test(term) && text.includes(term.replace('~', ''));

export interface Query {
  /** Each with its weight. */
  terms: Map<string, number>;
  /** In the order that they were typed. */
  words: string[];
  /** The words that are taken for typing slips if no record has them. */
  correctable: Set<string>;
}

export function readQuery(text: string): Query {
  const [terms, words, correctable] = [new Map<string, number>(), [] as string[], correctableWords(text)];
  readTerms(text, (term, kind) => {
    // A kanji is looked for inside other words only where it is a word of the query.
    if (kind === 'kanji' && !terms.has(term.slice(1))) return;
    if (kind === 'word') words.push(term);
    if (isAsking(term)) correctable.delete(term);
    terms.set(
      term,
      WEIGHTS[kind] * (isAsking(term) ? ASKING_WEIGHT : isGrammar(term, text) ? GRAMMAR_WEIGHT : 1),
    );
  });
  return { terms, words, correctable };
}
