import { because } from '@wakil/phrases';
import { decoded } from './decoded';
import { readGraphQl } from './graphql';
import { hasMarker, type Template, type TemplateReader } from './template-reader';
import { checkTypedCredential } from './typed-credential';
import { fillEach, percentEncode, type Values } from './values';

/** A pair of a query or a form. Its literal parts are already encoded. */
export interface Pair {
  /** The name, with its "=" if it has one. */
  start: string;
  value: Template;
}

/** Encodes what a URL cannot hold, and leaves the builder's own escapes alone. */
export const encodeLiteral = (text: string) =>
  text.replace(/%(?![\da-f]{2})|[^\w%!$&'()*+,./:;=?@[\]~-]+/gi, encodeURIComponent);

export function parsePairs(marked: string, path: string, reader: TemplateReader): Pair[] {
  return marked
    .split('&')
    .map((pair) => encodeLiteral(pair.trim()))
    .filter(Boolean)
    .map((pair) => {
      const start = pair.slice(0, pair.indexOf('=') + 1) || pair;
      if (hasMarker(start)) reader.report(path, because('template.placeholder_as_name'));
      checkTypedCredential(start.slice(0, -1), pair.slice(start.length), path, reader);
      const value = reader.split(pair.slice(start.length));
      if (start === 'query=') readGraphQl(value, reader, (text) => decoded(text, 'pairs'));
      return { start, value };
    });
}

export function fillPairs(pairs: Pair[], values: Values): string {
  let filled = '';
  for (const { start, value } of pairs) {
    for (const text of fillEach(value, values, percentEncode)) filled += `&${start}${text}`;
  }
  return filled.slice(1);
}
