import { language } from './language';

const locale = navigator.languages.find((tag) => tag.startsWith(language)) ?? language;

export const formatTime = (
  time: string,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'medium', timeStyle: 'short' },
) => new Date(time).toLocaleString(locale, options);

export const formatExactTime = (time: string) =>
  formatTime(time, { dateStyle: 'medium', timeStyle: 'medium' });

export const formatCount = (count: number) => count.toLocaleString(locale);

export const formatShare = (share: number) =>
  share.toLocaleString(locale, { style: 'percent', maximumFractionDigits: 1 });

/** Rounded down, so that a score below the minimum never reads as the minimum itself. */
export const formatScore = (score: number) =>
  Number(score.toFixed(12).slice(0, 4)).toLocaleString(locale, { minimumFractionDigits: 2 });

export function formatDuration(ms?: number): string {
  if (ms === undefined) return '–';
  return ms < 1000 ? `${formatCount(ms)} ms` : `${formatCount(Math.round(ms / 100) / 10)} s`;
}

/** A few tokens cost less than a currency's smallest coin, and must not read as nothing. */
export const formatCost = ({ amount, currency }: { amount: number; currency: string }) =>
  amount.toLocaleString(locale, {
    style: 'currency',
    currency,
    ...(amount > 0 && amount < 1 && { minimumSignificantDigits: 2, maximumSignificantDigits: 2 }),
  });
