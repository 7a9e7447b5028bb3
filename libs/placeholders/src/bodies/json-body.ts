import { isJsonObject, type Json, JsonError, parseJson, stringifyJson } from '@wakil/json';
import { because } from '@wakil/phrases';
import { readGraphQl } from '../templates/graphql';
import { hasMarker, MARKER, type TemplateReader } from '../templates/template-reader';
import { checkTypedCredential } from '../templates/typed-credential';
import { fillText, solePlaceholder, valueOf, verbatim } from '../templates/values';
import { BODY, type FillBody } from './fill-body';

const STRING_OR_MARKER = new RegExp(String.raw`"[^"\\]*(?:\\.[^"\\]*)*"|(${MARKER})`, 'gs');

function container(open: string, close: string, members: [prefix: string, fill: FillBody][]): FillBody {
  return (values) => {
    let text = '';
    for (const [prefix, fill] of members) {
      const member = fill(values);
      if (member !== undefined) text += `,${prefix}${member}`;
    }
    return open + text.slice(1) + close;
  };
}

/** `unquoted` are the markers that were written without quotes. */
function compile(node: Json, reader: TemplateReader, unquoted: Set<string>): FillBody {
  if (Array.isArray(node))
    return container(
      '[',
      ']',
      node.map((item) => ['', compile(item, reader, unquoted)]),
    );
  if (isJsonObject(node)) {
    if (Object.keys(node).some(hasMarker)) reader.report(BODY, because('body.placeholder_as_name'));
    const members = Object.entries(node);
    for (const [name, value] of members) {
      if (typeof value !== 'string') continue;
      checkTypedCredential(name, value, BODY, reader);
      if (name === 'query') readGraphQl(reader.split(value), reader);
    }
    return container(
      '{',
      '}',
      members.map(([name, value]) => [`${stringifyJson(name)}:`, compile(value, reader, unquoted)]),
    );
  }
  if (typeof node !== 'string' || !hasMarker(node)) {
    const literal = stringifyJson(node);
    return () => literal;
  }
  const template = reader.split(node);
  const sole = solePlaceholder(template);
  // A secret and a time are text, so only their place can say that they are numbers.
  const mayBeNumber = (sole?.source === 'secrets' || sole?.source === 'request') && unquoted.has(node);
  return (values) => {
    const value = sole ? valueOf(sole, values) : fillText(template, values, verbatim);
    if (mayBeNumber && typeof value === 'string' && /^(0|[1-9]\d*)$/.test(value)) return value;
    return value === undefined ? undefined : stringifyJson(value);
  };
}

export function parseJsonBody(marked: string, reader: TemplateReader): FillBody | undefined {
  const unquoted = new Set<string>();
  const quoted = marked.replace(STRING_OR_MARKER, (text, bare?: string) => {
    if (!bare) return text;
    unquoted.add(bare);
    return `"${bare}"`;
  });
  try {
    return compile(parseJson(quoted), reader, unquoted);
  } catch (error) {
    if (!(error instanceof JsonError)) throw error;
    // Markers shift the parser's position, which would then mislead.
    const isShifted = hasMarker(marked) && error.reason.code === 'json.syntax';
    const cause = isShifted ? because('json.syntax', {}) : error.reason;
    reader.report(BODY, because('body.bad_json', { cause }));
    return undefined;
  }
}
