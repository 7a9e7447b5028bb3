// The Liquid filters that a text's menu offers for one of its placeholders.
import type { Language } from '@wakil/contracts';

const CURRENCIES: Partial<Record<string, string>> = { id: 'IDR', ja: 'JPY' };
/** One of those below, or one that is still being typed. */
const LAST_FILTER = /\|\s*(?:(?:money|number|date|time|datetime)\b[^|]*)?$/;

export const filtersIn = (language: Language) => ({
  money: `money: '${CURRENCIES[language] ?? 'USD'}'`,
  number: 'number',
  date: 'date',
  time: 'time',
  datetime: 'datetime',
});

export interface Filterable {
  /** What stands in the braces, less the filter that a new one replaces. */
  subject: string;
  start: number;
  end: number;
}

/** The placeholder that the cursor is in, or else the last one before it. */
export function filterableAt(text: string, cursor: number): Filterable | undefined {
  const start = text.slice(0, cursor).lastIndexOf('{{');
  if (start < 0) return undefined;
  const closed = /^\{\{([^{}]*)\}\}/.exec(text.slice(start));
  const subject = (closed?.[1] ?? text.slice(start + 2, cursor)).replace(LAST_FILTER, '').trim();
  return subject ? { subject, start, end: closed ? start + closed[0].length : cursor } : undefined;
}
