import type { QuestionChoice, QuestionNode } from '@wakil/contracts';
import { foldChoice } from '@wakil/flow';

const withoutStop = (folded: string) => folded.replace(/\s?[.!?。]{1,3}$/, '');

export function choiceFor(
  { choices }: Pick<QuestionNode, 'choices'>,
  text: string,
): QuestionChoice | undefined {
  if (!choices) return undefined;
  const folded = foldChoice(text);
  // A question is no answer: "Yes?" is not "Yes", though "Where is it" is "Where is it?".
  const bare = folded.endsWith('?') ? folded : withoutStop(folded);
  return (
    choices.find(({ label }) => foldChoice(label) === folded) ??
    choices.find(({ label }) => withoutStop(foldChoice(label)) === bare)
  );
}
