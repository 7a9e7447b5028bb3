import '../language/testing/in-japanese';
import { fieldOf } from './field';
import { switchChoice, switchSetting } from './switching';

function formOf(value: any) {
  const place = { path: '', key: '', setAside: new Map() };
  return () => fieldOf<any>(value, (change) => (value = change(value)), [], place);
}

it('brings back what was typed under each choice', () => {
  const form = formOf({ paging: { param: 'after' } });
  switchChoice(form().at('paging'), 'cursor', 'page', { param: 'page' });
  expect(form().value).toEqual({ paging: { param: 'page' } });
  switchChoice(form().at('paging'), 'page', 'cursor', { param: 'cursor' });
  expect(form().value).toEqual({ paging: { param: 'after' } });
});

it('gives a setting back to its own action, though another has taken its place', () => {
  const form = formOf([
    { id: 'a', body: 'A' },
    { id: 'b', body: 'B' },
  ]);
  for (const index of [0, 1, 1]) switchSetting(form().at(index).at('body'), false);
  form().set(form().value.slice(1));
  expect(form().value).toEqual([{ id: 'b' }]);
  switchSetting(form().at(0).at('body'), true);
  expect(form().value).toEqual([{ id: 'b', body: 'B' }]);
});
