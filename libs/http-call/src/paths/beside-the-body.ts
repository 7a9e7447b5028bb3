// A path such as `header.X-CSRF-Token` or `html.csrf-token` reads what is not a member of the reply.
import type { Json } from '@wakil/json';
import { Parser } from 'htmlparser2';
import { headerOf, type ReplyHeaders } from '../call';

const BESIDE = /^\s*(header|html)\.(\S+)\s*$/;

/** In lower case, if the path names one. */
export function headerNamedBy(path: string): string | undefined {
  const [, place, name] = BESIDE.exec(path) ?? [];
  return place === 'header' ? name?.toLowerCase() : undefined;
}

/** The value of the first `<input>` or `<meta>` of that name. */
function fieldIn(html: string, name: string): string | undefined {
  let found: string | undefined;
  const parser: Parser = new Parser({
    onopentag(tag, attributes) {
      if ((tag !== 'input' && tag !== 'meta') || attributes.name !== name) return;
      found ??= attributes.value ?? attributes.content;
      if (found !== undefined) parser.pause();
    },
  });
  parser.write(html);
  return found;
}

export function findBeside(path: string, reply: Json, headers: ReplyHeaders = {}): string | undefined {
  const [, place, name = ''] = BESIDE.exec(path) ?? [];
  if (place === 'header')
    return Object.hasOwn(headers, name.toLowerCase()) ? headerOf(headers, name.toLowerCase()) : undefined;
  return place === 'html' && typeof reply === 'string' ? fieldIn(reply, name) : undefined;
}
