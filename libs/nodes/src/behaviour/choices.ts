import { foldText, isQualified, numbersIn, plainForms } from '@wakil/typed';

const MAX_CHARACTERS = 500;

const withoutStop = (folded: string) => folded.replace(/\s?[.!?。]{1,3}$/, '');

/** The choice that the visitor's text picks. */
export function choiceFor<Choice extends { label: string }>(
  choices: Choice[] | undefined,
  text: string,
): Choice | undefined {
  if (!choices?.length) return undefined;
  const folded = foldText(text);
  // A question is no answer: "Yes?" is not "Yes", though "Where is it" is "Where is it?".
  const bare = folded.endsWith('?') ? folded : withoutStop(folded);
  return (
    choices.find(({ label }) => foldText(label) === folded) ??
    choices.find(({ label }) => withoutStop(foldText(label)) === bare)
  );
}

/** Labels that are the same get a number each, so that every one can be chosen. `taken` are those of other choices. */
export function distinctLabels(labels: string[], taken: string[] = []): string[] {
  const counts = new Map<string, number>();
  for (const label of [...labels, ...taken])
    counts.set(foldText(label), (counts.get(foldText(label)) ?? 0) + 1);
  const last = new Map<string, number>();
  return labels.map((label) => {
    if (counts.get(foldText(label)) === 1) return label;
    let number = last.get(foldText(label)) ?? 0;
    while (counts.has(foldText(`${label} (${++number})`)));
    last.set(foldText(label), number);
    return `${label} (${number})`;
  });
}

let segmenter: Intl.Segmenter | undefined;

/** An English plural counts as its singular. */
const wordsIn = (text: string) =>
  Array.from(
    (segmenter ??= new Intl.Segmenter('ja', { granularity: 'word' })).segment(
      foldText(text.slice(0, MAX_CHARACTERS)),
    ),
  )
    .filter(({ segment }) => /[\p{L}\d]/u.test(segment))
    .map(({ segment }) => segment.replace(/(?<=[a-z]{3})s$/, ''));

const isCode = (word: string) => /\d/.test(word) && word.length >= 3;
const isTelling = (word: string) => isCode(word) || /[a-z]{4}|[\p{sc=Han}\p{sc=Katakana}]{2}/u.test(word);

function onlyOne<Choice>(choices: Choice[]): Choice | undefined {
  return choices.length === 1 ? choices[0] : undefined;
}

/** The only choice whose label holds all of the text's words, as "A1002 · Steel kettle" holds "kettle". */
export function choiceInPart<Choice extends { label: string }>(
  choices: Choice[],
  text: string,
): Choice | undefined {
  const words = wordsIn(text);
  if (!words.some(isTelling) || /[?？]/.test(text)) return undefined;
  const holdsAll = (own: string[]) => words.every((word) => own.includes(word));
  return onlyOne(choices.filter(({ label }) => holdsAll(wordsIn(label))));
}

/** The only choice that a sentence speaks of: by a code, or by a word that no other label has. */
export function choiceMentioned<Choice extends { label: string }>(
  choices: Choice[],
  text: string,
): Choice | undefined {
  const labels = choices.map(({ label }) => wordsIn(label));
  // "50rb" and "Rp 50.000" are amounts, and count as codes only where a label has them. Bare digits may be either.
  const amounts = numbersIn(text.slice(0, MAX_CHARACTERS))
    .filter((number) => /\D/.test(number))
    .flatMap(wordsIn);
  const words = wordsIn(text).filter(
    (word) => isTelling(word) && (!amounts.includes(word) || labels.some((label) => label.includes(word))),
  );
  // An order number that is not among them must not be passed over for some other word.
  const sought = words.some(isCode) ? words.filter(isCode) : words;
  const holderOf = (word: string) => onlyOne(choices.filter((_, index) => labels[index]?.includes(word)));
  if (words.some((word) => holderOf(word) && isQualified(text, word))) return undefined;
  const named = sought.flatMap((word) => holderOf(word) ?? []);
  return onlyOne([...new Set(named)]);
}

/** A sentence without an answer that it gave, or that answer's codes. An account number must not also pass for an amount. */
export function withoutAnswer(sentence: string, answer: string): string {
  return [plainForms(answer), ...wordsIn(answer).filter(isCode)].reduce((rest, part) => {
    const literal = part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    return rest.replace(new RegExp(`(?<![a-z\\d]|\\d[.,])${literal}(?![a-z\\d]|[.,]\\d)`, 'gi'), ' ');
  }, plainForms(sentence));
}
