import type { HttpRequest } from '@wakil/contracts';
import { stringifyJson } from '@wakil/json';
import { because } from '@wakil/phrases';
import { readGraphQl } from '../templates/graphql';
import { parsePairs } from '../templates/pairs-template';
import { hasMarker, type Placeholder, type TemplateReader } from '../templates/template-reader';
import { fillLoosely, valueOf, verbatim } from '../templates/values';
import { BODY, type FillBody } from './fill-body';
import { parseJsonBody } from './json-body';
import { mediaKind } from './media-kind';
import { pairsBody } from './pairs-body';
import { parseXmlBody } from './xml-body';

type Kind = ReturnType<typeof mediaKind>;

const UNCLOSED_HTML = /^(br|hr|wbr|p|li)$/i;

/** With no template, the body is the arguments that are used nowhere else. */
function leftovers(kind: Kind, reader: TemplateReader): FillBody | undefined {
  const rest = [...reader.args.keys()]
    .filter((name) => !reader.placeholders.some((used) => used.source === 'args' && used.name === name))
    .map((name): Placeholder => ({ source: 'args', name, path: BODY }));
  if (kind === 'json')
    return (values) => stringifyJson(Object.fromEntries(rest.map((arg) => [arg.name, valueOf(arg, values)])));
  if (kind === 'form' || kind === 'multipart') {
    const pairs = rest.map((arg) => ({ start: `${encodeURIComponent(arg.name)}=`, value: [arg] }));
    return pairsBody(pairs, kind);
  }
  if (rest.length) reader.report(BODY, because('body.required'));
  return undefined;
}

function fromTemplate(body: string, kind: Kind, reader: TemplateReader): FillBody | undefined {
  const closed = new Set(Array.from(body.matchAll(/<\\?\/([^\s<>]+)\s*>/g), ([, name]) => name));
  const isMarkup = (name: string) => closed.has(name) || (UNCLOSED_HTML.test(name) && !reader.args.has(name));
  const marked = reader.mark(body.replace(/^\uFEFF/, ''), BODY, isMarkup);
  if (kind === 'json') return parseJsonBody(marked, reader);
  if (kind === 'xml') return parseXmlBody(marked.trim(), reader);
  if (kind === 'form' || kind === 'multipart') return pairsBody(parsePairs(marked, BODY, reader), kind);
  if (kind === 'other' && hasMarker(marked)) reader.report(BODY, because('body.no_placeholders_in_type'));
  const template = reader.split(marked);
  if (kind === 'other') readGraphQl(template, reader);
  return (values) => fillLoosely(template, values, verbatim);
}

/** Read it after the URL and the headers, so that the reader knows which arguments they use. */
export function parseBody(request: HttpRequest, reader: TemplateReader): FillBody | undefined {
  const { method = 'GET', headers = {}, body = '' } = request;
  if (method === 'GET' || method === 'DELETE') {
    if (body.trim()) reader.report(BODY, because('body.not_for_method', { method }));
    return undefined;
  }
  const [name, type = 'application/json'] =
    Object.entries(headers).find(([header]) => header.toLowerCase() === 'content-type') ?? [];
  if (/charset=(?!"?utf-?8)/i.test(type))
    reader.report(`request.headers.${name ?? ''}`, because('body.not_utf8'));
  return body.trim() ? fromTemplate(body, mediaKind(type), reader) : leftovers(mediaKind(type), reader);
}
