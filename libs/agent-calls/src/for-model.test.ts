import { forModel } from './for-model';

it('gives a model a result of just the limit whole, and marks a larger one as cut, between characters', () => {
  expect(forModel('x'.repeat(15_998), 16_000)).toBe(`"${'x'.repeat(15_998)}"`);
  const cut = forModel('😀'.repeat(1_000_000), 16_000);
  expect(cut).toMatch(/^"😀+\n\[Cut: this is only the start of 4000002 bytes\.\]$/u);
  expect(Buffer.byteLength(cut)).toBeLessThanOrEqual(16_000);
});
