import { readTerms, type TermKind } from './terms';

const WEIGHTS: Record<TermKind, number> = { word: 1, code: 1, pair: 0.25, kanji: 0.25 };
const ASKING_WEIGHT = 0.1;

/** Words that make a sentence a question. Answers seldom hold them, so their rarity would mislead. */
const ASKING = new Set(
  `what which who whom whose when where why how do does did can could should would is are i my me you your it have
   apa apakah siapa siapakah kapan kapankah mana manakah dimana dimanakah berapa berapakah mengapa kenapa bagaimana bagaimanakah gimana
   何 なに なん なぜ どう どの どこ どれ どんな どちら いつ 誰 だれ いくら か です ます すか あり あります ありま りま`.split(
    /\s+/,
  ),
);

/** A query's terms, each with its weight. */
export function readQuery(query: string): Map<string, number> {
  const terms = new Map<string, number>();
  readTerms(query, (term, kind) => {
    // A kanji is looked for inside other words only where it is a word of the query.
    if (kind === 'kanji' && !terms.has(term.slice(1))) return;
    terms.set(term, WEIGHTS[kind] * (ASKING.has(term) ? ASKING_WEIGHT : 1));
  });
  return terms;
}
