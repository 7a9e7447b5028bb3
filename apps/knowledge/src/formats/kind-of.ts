import { isUtf8 } from 'node:buffer';
import type { Kind } from './reading';

const HEAD_BYTES = 1024 * 1024;
/** PDF, ZIP, Office before 2007, gzip and RTF. */
const SIGNATURES = ['%PDF-', 'PK\x03\x04', '\xd0\xcf\x11\xe0', '\x1f\x8b', '{\\rtf'];
/** A text may have a few, from a database's export. */
const STRAY_NULS = 2;
const UTF16 = /^(\xff\xfe|\xfe\xff)/;
const PROLOGUE = /^(\s|<\?[^>]*>|<!--[^]*?-->|<!doctype (?!html)[^>[]*(\[[^\]]*\])?\s*>)*/i;
const FEED = /^<(\w+:)?(rss|RDF)[\s>]|^<(\w+:)?feed\s[^>]*(2005\/Atom|purl\.org\/atom)/;
const HTML =
  /^<(!doctype\s+html|html|head|body|meta|title|main|article|section|div|span|p|h\d|a|b|ul|table|pre|center)[\s>]/i;
/** JSON itself would have a comma there. */
const LINES = /\}[ \t\r]*\n\s*\{/;

const NAMED: [Kind, RegExp][] = [
  ['csv', /\.[ct]sv$|^(text|application)\/(x-)?(csv|tab-separated-values)/i],
  ['markdown', /\.(md|markdown)$|^text\/(x-)?markdown/i],
  ['lines', /\.(jsonl|ndjson)$|^application\/(x-)?(ndjson|jsonl)/i],
];

/** What the file is, by its first bytes and then by its name or type. Undefined for an API's ordinary JSON or XML. */
export function kindOf(body: Buffer, contentType: string, name: string): Kind | undefined {
  const start = body.toString('latin1', 0, 2048);
  const isWide = UTF16.test(start);
  const isSigned = SIGNATURES.some((signature) => start.trimStart().startsWith(signature));
  if (isSigned || (start.split('\0').length > STRAY_NULS + 1 && !isWide)) return 'binary';
  const text = body.toString('latin1', 0, HEAD_BYTES).replace(/^\xef\xbb\xbf|^\xff\xfe|^\xfe\xff/, '');
  const head = (isWide ? text.replaceAll('\0', '') : text).trimStart();
  const [named] = NAMED.find(([, pattern]) => pattern.test(name) || pattern.test(contentType)) ?? [];
  const root = head.slice(0, 20_000).replace(PROLOGUE, '');
  // A server may send its error page under any name.
  if (HTML.test(root) && (named !== 'markdown' || /^<(!doctype|html)/i.test(root))) return 'html';
  if (FEED.test(root)) return 'feed';
  if (head.startsWith('{') && (named === 'lines' || LINES.test(head))) return 'lines';
  const isJson = /^(\{\s*["}]|\[\s*[[{"\]\d-])/.test(head) && named !== 'markdown';
  const isXml = root.startsWith('<') && !named;
  if (named && !isJson) return named;
  if (/html/i.test(contentType) && !isJson && !head.startsWith('<?xml')) return 'html';
  if (!isJson && !isXml && !/json|xml/i.test(contentType)) return 'text';
  if (isWide || isUtf8(body)) return undefined;
  return isXml ? 'xml' : 'json';
}
