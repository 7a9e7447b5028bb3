import { choiceFor } from './choices';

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
