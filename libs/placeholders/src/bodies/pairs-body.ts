import { fillPairs, type Pair } from '../templates/pairs-template';
import type { FillBody } from './fill-body';

/** As browsers write a field's name. */
const quotedName = (name: string) => name.replace(/["\r\n]/g, encodeURIComponent);

/** A multipart body has the same fields as a form, and is written like one. */
export function pairsBody(pairs: Pair[], kind: 'form' | 'multipart'): FillBody {
  if (kind === 'form') return (values) => fillPairs(pairs, values);
  return (values) => {
    const line = `--${values.boundary ?? ''}`;
    const parts = Array.from(
      new URLSearchParams(fillPairs(pairs, values)),
      ([name, value]) =>
        `${line}\r\nContent-Disposition: form-data; name="${quotedName(name)}"\r\n\r\n${value}\r\n`,
    );
    return `${parts.join('')}${line}--\r\n`;
  };
}
