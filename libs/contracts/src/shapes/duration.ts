import { because } from '@wakil/phrases';
import type { TextFormat } from './fields';

const UNIT_MS = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

export const DURATION: TextFormat = {
  pattern: /^([1-9]\d{0,4}) ?([smhd])$/,
  reason: because('format.duration'),
};

export function durationMs(text: string): number | undefined {
  const [, count, unit] = DURATION.pattern.exec(text) ?? [];
  return unit ? Number(count) * UNIT_MS[unit as keyof typeof UNIT_MS] : undefined;
}
