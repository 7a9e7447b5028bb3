/** docs/search.md says how often a hit that passes these is the answer. */
const SURE = { score: 0.6, lead: 0.2 };

const wordingOf = (text = '') =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[?!.。]/g, '')
    .trim();

/** Whether the best hit may be stated as the answer. `hits` are those of `ranked` that were read. */
export function isBestSure(query: string, ranked: { score: number }[], hits: { title?: string }[]): boolean {
  const [best, second] = ranked;
  if (!best || best.score < SURE.score) return false;
  if (best.score - (second?.score ?? 0) >= SURE.lead) return true;
  // Somebody who asks a record's very title means that record, unless the next one has it too.
  const [isBestAsked, isSecondAsked] = hits
    .slice(0, 2)
    .map(({ title }) => wordingOf(title) === wordingOf(query));
  return isBestAsked === true && isSecondAsked === false;
}
