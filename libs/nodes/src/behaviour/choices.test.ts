import { choiceFor, choiceMentioned, withoutAnswer } from './choices';

const choices = ['Yes', 'Where is it?', 'ATM', 'はい', 'OK!', 'OK'].map((label) => ({ label }));

it.each([
  [' yes ', 'Yes'],
  ['YES!!', 'Yes'],
  ['ＡＴＭ', 'ATM'],
  ['はい。', 'はい'],
  ['where is it', 'Where is it?'],
  ['ok', 'OK'],
  ['ok!', 'OK!'],
  ['Yes?', undefined],
  ['Yes please', undefined],
])('reads %j as the choice %j', (text, label) => expect(choiceFor(choices, text)?.label).toBe(label));

it.each([
  ['50rb ke １０００００２.', 'Budi · 1000002', '50rb ke  .'],
  ['Rp 50.000 on 5 May', 'rp 50.000', '  on 5 May'],
  ['500.000 or 1500 to 500', '500', '500.000 or 1500 to  '],
  ['call +62 812, 2 times', '+62 812', 'call  , 2 times'],
])('leaves of "%s" what did not give the answer "%s"', (sentence, answer, rest) =>
  expect(withoutAnswer(sentence, answer)).toBe(rest),
);

it.each([
  ['kirim 50rb ke Budi', 0],
  ['send Budi Rp 50.000', 0],
  ['Budi, 1000009', undefined],
  ['the 100rb one', 1],
])('tells an amount from a code in "%s"', (text, place) => {
  const choices = [{ label: 'Budi · 1000002' }, { label: 'Pulsa 100rb' }];
  expect(choiceMentioned(choices, text)).toBe(choices[place ?? -1]);
});
