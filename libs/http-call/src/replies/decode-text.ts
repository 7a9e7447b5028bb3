import { because } from '@wakil/phrases';
import { CallError } from '../call';

const UTF8 = new TextDecoder('utf-8', { fatal: true });
const BYTE_ORDER_MARKS: [hex: string, charset: string][] = [
  ['efbbbf', 'utf-8'],
  ['fffe', 'utf-16le'],
  ['feff', 'utf-16be'],
];

/** The three ways to declare a charset, in the order of RFC 7303. */
function declaredCharset(bytes: Buffer, contentType: string): string | undefined {
  const start = bytes.toString('hex', 0, 3);
  return (
    BYTE_ORDER_MARKS.find(([mark]) => start.startsWith(mark))?.[1] ??
    /charset\s*=\s*["']?([\w.:-]+)/i.exec(contentType)?.[1] ??
    // .NET writes "utf-16" into UTF-8 documents, and a declaration that reads as ASCII is not in UTF-16.
    /^\s*<\?xml[^>]*\sencoding\s*=\s*["'](?!utf-?16)([\w.:-]+)/i.exec(bytes.toString('latin1', 0, 200))?.[1]
  );
}

export function decodeText(bytes: Buffer, contentType: string): string {
  const charset = declaredCharset(bytes, contentType)?.toLowerCase() ?? 'utf-8';
  try {
    if (charset === 'utf-8') return UTF8.decode(bytes);
    const decoder = new TextDecoder(charset, { fatal: true });
    // Unless it streams, Node 20 reads windows-1252 as Latin-1 and loses "€" and curly quotes.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    throw new CallError('unreadable_reply', because('reply.bad_charset', { charset }));
  }
}
