import { ThinkingHabit, ThinkTags } from './think-tags';

function shown(text: string, size: number, mayBeginInside: boolean): string {
  let all = '';
  const tags = new ThinkTags((piece) => (all += piece), mayBeginInside);
  for (let at = 0; at < text.length; at += size) tags.add(text.slice(at, at + size));
  tags.end();
  return all;
}

it.each([
  ['<think>a < b</think>\n\nYes.', false, 'Yes.'],
  ['Well. <thinking>hm</thinking>Yes.', false, 'Well. Yes.'],
  ['[THINK]hm[/THINK]Yes [1].', false, 'Yes [1].'],
  ['<think>hm', false, ''],
  ['Do not type <thought> here. It costs 500.', false, 'Do not type <thought> here. It costs 500.'],
  ['Type `</think>` to end.', false, 'Type `</think>` to end.'],
  ['1 < 2, <b>I think</b> <thin', false, '1 < 2, <b>I think</b> <thin'],
  ['hm, hm</think>\nYes.', true, 'Yes.'],
  ['<think>hm</think>Yes.', true, 'Yes.'],
  ['Yes.', true, 'Yes.'],
])('shows only the answer of %j, however it is split', (text, mayBeginInside, answer) => {
  for (let size = 1; size <= text.length; size++) expect(shown(text, size, mayBeginInside)).toBe(answer);
});

it('expects no opening tag of a model that is known for it, until it has long sent no closing one', () => {
  const habit = new ThinkingHabit('deepseek-r1-distill');
  expect([habit.beginsInside, new ThinkingHabit('llama3.1').beginsInside]).toEqual([true, false]);
  for (let count = 0; count < 20; count++) habit.note(false);
  expect(habit.beginsInside).toBe(false);
});
