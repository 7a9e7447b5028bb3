import { beginsAnew, holdsCode, triesCode } from './read-arrival';

const DAY_MS = 24 * 3_600_000;

it.each([
  ['12345678', true, true],
  ['Code: 1234 5678', true, true],
  ['１２３４　５６７８', true, true],
  ['1234 567', false, true],
  ['3', false, false],
  ['Send 1500 to account 2001, and tell me when it has arrived', false, false],
])('tells whether %s is a login code, or a try at one', (text, holds, tries) => {
  expect([holdsCode(text), triesCode(text)]).toEqual([holds, tries]);
});

it('begins another conversation after a day of silence, but not at a press or while a person has it', () => {
  const anew = (kind: string, idleMs: number, more = {}) =>
    beginsAnew({ content: { kind } } as any, { state: {}, ...more } as any, idleMs);
  expect(anew('text', DAY_MS + 1)).toBe(true);
  expect(anew('text', DAY_MS)).toBe(false);
  expect(anew('press', DAY_MS + 1)).toBe(false);
  expect(anew('text', DAY_MS + 1, { handoff: { status: 'waiting' } })).toBe(false);
});
