import type { Hit } from '@wakil/contracts';
import { chanceOfHigher, mean } from './measures';
import type { RetrievalSet } from './sets';

const QUESTIONS_A_SET = 150;
const LEAST_SCORES = [0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.5];

/** What one set's source scored. */
export interface Scores {
  /** Of each right hit that is among the first three. */
  answers: number[];
  /** Of the best hit for other sets' questions, which have no answer in this one. */
  sameLanguage: number[];
  otherLanguages: number[];
}

/** A set's name begins with its language, as in `en-banking77`. */
const languageOf = ({ name }: RetrievalSet) => name.split('-')[0];

export async function askOthers(
  set: RetrievalSet,
  sets: RetrievalSet[],
  search: (query: string) => Promise<Hit[]>,
) {
  const scores = { sameLanguage: [] as number[], otherLanguages: [] as number[] };
  for (const other of sets.filter((one) => one !== set)) {
    const list = languageOf(other) === languageOf(set) ? scores.sameLanguage : scores.otherLanguages;
    for (const { text } of other.queries.slice(0, QUESTIONS_A_SET))
      list.push((await search(text))[0]?.score ?? 0);
  }
  return scores;
}

/** Each figure is a mean over the sets. */
export function noAnswerTable(sets: Scores[]): Record<string, object> {
  const over = (kind: keyof Scores, measure: (scores: number[], set: Scores) => number) =>
    Number(mean(sets.filter((set) => set[kind].length).map((set) => measure(set[kind], set))).toFixed(3));
  const shareFrom = (least: number) => (scores: number[]) => mean(scores.map((score) => +(score >= least)));
  const rows = LEAST_SCORES.map((least) => {
    const row = {
      'answers kept': over('answers', shareFrom(least)),
      'in the worst set': Number(
        Math.min(...sets.map(({ answers }) => shareFrom(least)(answers))).toFixed(3),
      ),
      'false hits, same language': over('sameLanguage', shareFrom(least)),
      'false hits, other languages': over('otherLanguages', shareFrom(least)),
    };
    return [`least score ${least}`, row] as const;
  });
  const auc = (scores: number[], { answers }: Scores) => chanceOfHigher(answers, scores);
  return {
    ...Object.fromEntries(rows),
    AUC: {
      'false hits, same language': over('sameLanguage', auc),
      'false hits, other languages': over('otherLanguages', auc),
    },
  };
}
