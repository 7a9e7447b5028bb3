import type { Pace } from '@wakil/background';
import { isJsonObject, type Json } from '@wakil/json';
import { decodeHTMLStrict } from 'entities';
import { HtmlText, htmlToText } from './html-text';

// Only what is surely markup, so that "a < b" and "Dear <name>" stay as they are.
const MARKUP =
  /<\/(?:xhtml:|xh:|h:|html:)?[a-z][a-z\d]*>|<(?:br|hr|p|li)\s*\/?>|<(?:img|a|p|div|span|input|br|hr)\s+[a-z-]+=|<!--/i;
/** About a millisecond's work. */
const PIECE_CHARS = 16_384;

export type Cleaner = (text: string) => string;

export const isHtml = (text: string): boolean => text.includes('<') && MARKUP.test(text);

const tidy = (text: string) => text.replace(/\r\n?/g, '\n').trim();

export const cleanText: Cleaner = (text) => tidy(isHtml(text) ? htmlToText(text) : decodeHTMLStrict(text));

/** The texts in a value that are too long to clean in one go. */
export function longHtmlIn(value: Json | undefined, found: string[] = []): string[] {
  if (typeof value === 'string' && value.length > PIECE_CHARS && isHtml(value)) found.push(value);
  else if (Array.isArray(value) || isJsonObject(value))
    for (const member of Object.values(value)) longHtmlIn(member, found);
  return found;
}

/** Cleans long texts ahead, letting requests through meanwhile, and gives a `cleanText` that has them ready. */
export async function cleanAhead(texts: string[], pace: Pace): Promise<Cleaner> {
  const ready = new Map<string, string>();
  for (const text of texts) {
    const reader = new HtmlText(text);
    while (reader.read(PIECE_CHARS)) if (pace.due) await pace.rest();
    ready.set(text, tidy(reader.end()));
  }
  return (text) => ready.get(text) ?? cleanText(text);
}
