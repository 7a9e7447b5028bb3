import { isUtf8 } from 'node:buffer';
import type { Masker } from './masker';

/** For a text whose encoding is not known yet. It gives the same buffer if it has nothing to hide. */
export function maskBytes(bytes: Buffer, masker: Masker): Buffer {
  const encoding = isUtf8(bytes) ? 'utf8' : 'latin1';
  const text = bytes.toString(encoding);
  const masked = masker.text(text);
  return masked === text ? bytes : Buffer.from(masked, encoding);
}
