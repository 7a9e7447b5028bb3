import { keptOf, pathForAll, pathOf, splitAtList } from './paths';

it('quotes the names that need it', () => {
  expect(pathOf(['data', 0, '商品', 'a.b', '1st', 'say "hi"'])).toBe(
    '$.data[0].商品["a.b"]["1st"]["say \\"hi\\""]',
  );
  expect(pathForAll(['items', 3, 'name'])).toBe('$.items[*].name');
});

it.each([
  [['data', 2, 'tags', 0], undefined, '$.data', '$.tags[0]'],
  [[0, 'name'], '$', '$', '$.name'],
  [['pages', 0, 'items', 1, 'id'], '$.pages[0].items', '$.pages[0].items', '$.id'],
  [['rss', 'item', 'title'], '$.rss.item', '$.rss.item', '$.title'],
])('finds the record in %j', (steps, known, list, inRecord) => {
  expect(splitAtList(steps, known).map(pathOf)).toEqual([list, inRecord]);
});

it("keeps of a reply what an action's fields name", () => {
  const reply = { items: [{ name: 'Kopi', cost: 1 }], page: { next: 2 }, token: 't' };
  expect(keptOf(reply, ['$.items[*].name', '$.page'])).toEqual({
    items: [{ name: 'Kopi' }],
    page: { next: 2 },
  });
  expect(keptOf(reply, ['$..name'])).toBe(reply);
});

it.each([
  ['$.groups[*].questions[*]', ['groups', 0, 'questions', 2, 'text']],
  ['$.groups[*]..questions[*]', ['groups', 0, 'children', 1, 'questions', 2, 'text']],
  ['$.faq.*', ['faq', '-Na1', 'text']],
])('finds the way within a record at %s', (path, steps) =>
  expect(splitAtList(steps, path)[1]).toEqual(['text']),
);
