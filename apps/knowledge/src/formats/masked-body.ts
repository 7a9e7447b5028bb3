import { isUtf8 } from 'node:buffer';
import type { Kind } from './reading';

/** The readers of these cut a text into titles and cells, or respell it. */
const DIVIDED: Kind[] = ['csv', 'markdown', 'html', 'text'];

/** An echoed credential is hidden before that, while it can still be recognised. */
export function maskedBody(body: Buffer, kind: Kind, mask: (text: string) => string): Buffer {
  if (!DIVIDED.includes(kind)) return body;
  const encoding = isUtf8(body) ? 'utf8' : 'latin1';
  const text = body.toString(encoding);
  const masked = mask(text);
  return masked === text ? body : Buffer.from(masked, encoding);
}
