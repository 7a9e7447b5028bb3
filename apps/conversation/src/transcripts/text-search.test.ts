import { wordFinder } from './find-words';
import { TextSearch } from './text-search';

const said = (text: string) => [{ kind: 'text', id: '1', from: 'visitor', text } as const];

it.each([
  ['返品', '注文を返品したいです', '注文を返品したいです'],
  ['ﾃﾝﾄ', 'テントはありますか', 'テントはありますか'],
  ['(50%)', 'Is it half (50%)?', 'Is it half (50%)?'],
  ['a.c', 'abc', undefined],
  ['late', `${'x'.repeat(99)} LATE ${'y'.repeat(200)}`, `…${'x'.repeat(39)} LATE ${'y'.repeat(115)}…`],
])('looks for %s', (search, text, match) => expect(wordFinder(search)(said(text))).toBe(match));

it('opens 2,000 conversations at most, and says where to go on', async () => {
  const all = Array.from({ length: 2100 }, (_, place) => ({ id: String(place) }));
  const store = { openMessages: (id) => said(['1999', '2000'].includes(id) ? 'refund' : 'hello') };
  const search = new TextSearch({ rows: async () => [] } as any, store as any);
  const find = (start: number) =>
    search.find<{ id: string }>('refund', 50, async (count, after) =>
      all.slice(after ? Number(after.id) + 1 : start).slice(0, count),
    );
  expect(await find(0)).toEqual({ rows: [{ id: '1999', match: 'refund' }], last: { id: '1999' } });
  expect(await find(2000)).toEqual({ rows: [{ id: '2000', match: 'refund' }] });
});
