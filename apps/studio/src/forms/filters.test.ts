import { filterableAt } from './filters';

it.each([
  ['{{a.b}} and {{c.d}}^', 'c.d', '{{c.d}}'],
  ['{{a.^b}} and {{c.d}}', 'a.b', '{{a.b}}'],
  ["{{ a.b | sum | money: 'USD' }} due^", 'a.b | sum', "{{ a.b | sum | money: 'USD' }}"],
  ['Pay {{a.b | ^ now', 'a.b', '{{a.b | '],
])('finds what a filter is for in %s', (marked, subject, replaced) => {
  const text = marked.replace('^', '');
  const found = filterableAt(text, marked.indexOf('^'))!;
  expect([found.subject, text.slice(found.start, found.end)]).toEqual([subject, replaced]);
});
