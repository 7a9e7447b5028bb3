import { because } from '@wakil/phrases';
import { detect } from 'chardet';
import { decodeBuffer } from 'encoding-sniffer';
import { isUtf8 } from 'node:buffer';
import { type Job, Unreadable } from './reading';

/** Where an API has shortened a text in the middle of a character. */
const CUT = /\uFFFD(?=\s?(\.\.\.|…|\[…\]|\[&hellip;\])?("|<|\]\]>))/g;

/** Around data that was copied from a chat. */
const FENCES = /^```\w*(?=\n)|\n```\s*$/g;

/** Kana and everyday kanji in Shift_JIS, two or more in a row. */
const JAPANESE = /(?:[\x81-\x9f][\x40-\x7e\x80-\xfc]){2,}/g;

/** The library tells these from Windows-1252 by a text's plain letters, and so can turn "£40" into "Ł40". */
const OTHER_LATIN = /^(ISO-8859-[29]|windows-125[0478])$/;

/** The library takes a short Japanese table, which has few kana, for a Western text. */
function charsetOf(body: Buffer): string | undefined {
  const bytes = body.toString('latin1', 0, 65_536);
  const highIn = (text: string) => text.replace(/\p{ASCII}+/gu, '').length;
  const isJapanese = highIn(bytes.match(JAPANESE)?.join('') ?? '') > highIn(bytes) / 2;
  return isJapanese ? 'shift_jis' : detect(body)?.replace(OTHER_LATIN, 'windows-1252');
}

export function textOf({ kind, body, contentType }: Job): string {
  const isData = ['json', 'lines', 'xml', 'feed'].includes(kind);
  const text = decodeBuffer(body, {
    transportLayerEncodingLabel: /charset\s*=\s*["']?([\w.:-]+)/i.exec(contentType)?.[1],
    // A spreadsheet program saves a CSV in its country's charset, and does not say which.
    defaultEncoding: isData || isUtf8(body) ? 'utf-8' : charsetOf(body),
    maxBytes: kind === 'html' ? 8192 : 200,
  }).replace(CUT, '');
  const count = (pattern: RegExp) => text.length - text.replace(pattern, '').length;
  if (!isUtf8(body) && count(/\uFFFD/g) > Math.max(1, count(/[^\p{ASCII}]/gu) / 20))
    throw new Unreadable(because('file.not_utf8'));
  const lines = text.replace(/\r\n?/g, '\n').replaceAll('\0', '');
  return kind === 'csv' || kind === 'lines' ? lines.replace(FENCES, '') : lines;
}
