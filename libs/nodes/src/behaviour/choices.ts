/** Answers are compared without regard to case or width. */
export const foldChoice = (text: string): string => text.normalize('NFKC').trim().toLowerCase();

const withoutStop = (folded: string) => folded.replace(/\s?[.!?。]{1,3}$/, '');

/** The choice that the visitor's text picks. */
export function choiceFor<Choice extends { label: string }>(
  choices: Choice[] | undefined,
  text: string,
): Choice | undefined {
  if (!choices?.length) return undefined;
  const folded = foldChoice(text);
  // A question is no answer: "Yes?" is not "Yes", though "Where is it" is "Where is it?".
  const bare = folded.endsWith('?') ? folded : withoutStop(folded);
  return (
    choices.find(({ label }) => foldChoice(label) === folded) ??
    choices.find(({ label }) => withoutStop(foldChoice(label)) === bare)
  );
}
