import { type Json, JsonError, parseJson } from '@wakil/json';
import { because } from '@wakil/phrases';
import { mediaKind } from '@wakil/placeholders';
import { CallError, type Format } from '../call';
import { decodeText } from './decode-text';
import { parseXml, XmlError } from './parse-xml';

export interface Decoded {
  format: Format;
  reply: Json;
}

const HTML = /^<(!doctype\s+html|html|head|body|div|span|p|h\d|a\s+href=\S+|ul|table|pre|center)[\s>]/i;

/** What the text opens like. A bare word or number is JSON only where that is declared. */
function apparentFormat(text: string): Format | undefined {
  if (text.startsWith('{') || text.startsWith('[')) return 'json';
  return text.startsWith('<') && !HTML.test(text) ? 'xml' : undefined;
}

export function decodeReply(bytes: Buffer, contentType: string, maxNesting: number): Decoded {
  const kind = mediaKind(contentType);
  const declared = kind === 'json' || kind === 'xml' ? kind : undefined;
  const text = decodeText(bytes, contentType);
  const content = text.trimStart();
  if (!content) return { format: declared ?? 'text', reply: null };
  const format = apparentFormat(content) ?? declared;
  if (!format) return { format: 'text', reply: text };
  try {
    return { format, reply: (format === 'json' ? parseJson : parseXml)(content, maxNesting) };
  } catch (error) {
    if (!(error instanceof JsonError || error instanceof XmlError)) throw error;
    if (!declared && error.reason.code !== 'json.too_deep') return { format: 'text', reply: text };
    throw new CallError('unreadable_reply', because('reply.undecodable', { cause: error.reason }));
  }
}
