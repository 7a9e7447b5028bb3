import type { JsonObject } from '@wakil/json';
import { because } from '@wakil/phrases';
import { Unimportable } from '../candidate';
import { isRequestKey, RUN_ID } from '../credential-names';
import { inPair, inUrl, prose } from '../literals';
import { withBraces } from '../path-variables';
import { objectOf, textOf } from './description';
import type { Member } from './kind';
import type { KindReader } from './kind-reader';
import { asText, pairsOf, separatorOf, written } from './pairs';
import type { RequestBuilder } from './request-builder';

/** Wakil writes these itself. */
const OWN_HEADER = /^(accept-encoding|content-(length|encoding)|host|connection|idempotency-key)$/i;
const PLACES = /^(path|query|header|cookie|body|formData)$/;

export function readParameter(parameter: JsonObject, reader: KindReader): Member {
  const media = reader.description.entries(parameter.content)[0]?.[1];
  // In OpenAPI 2.0 a parameter is its own schema.
  const kind = reader.read(parameter.schema ?? objectOf(media).schema ?? parameter);
  const description = prose(parameter.description, 600) ?? kind.description;
  const typed = (parameter.schema ?? parameter.type ?? media) ? kind : { type: 'string' as const };
  return { kind: { ...typed, description }, required: parameter.required === true };
}

/** How a list or an object is laid out, with OpenAPI 2.0's default filled in. */
export const layoutOf = (parameter: JsonObject, { description }: KindReader): JsonObject =>
  description.isSwagger ? { collectionFormat: parameter.collectionFormat ?? 'csv' } : parameter;

/** For a path, a header or a cookie, where templates join a list by commas. */
function single(parameter: JsonObject, reader: KindReader): Member {
  const { kind, required } = readParameter(parameter, reader);
  const separator = parameter.collectionFormat ? separatorOf(parameter) : 'commas';
  if (parameter.content)
    return { kind: kind.type === 'object' ? kind : written(kind, 'As JSON text'), required };
  if (kind.type === 'object')
    return {
      kind: written(kind, parameter.explode ? 'As name=value,name=value' : 'As name,value,name,value'),
      required,
    };
  const isJoined = !kind.items || separator === 'commas';
  return {
    kind: isJoined ? asText(kind) : written(kind, `Items, separated by ${separator ?? 'commas'}`),
    required,
  };
}

export function fillPath(
  path: string,
  parameters: JsonObject[],
  reader: KindReader,
  builder: RequestBuilder,
): string {
  const filled = new Map<string, string>();
  return withBraces(path).replace(/\{([^{}/]+)\}(?!\})|[{}<>]/g, (text, name?: string) => {
    if (name === undefined) return inUrl(text);
    const parameter = parameters.find((found) => found.in === 'path' && textOf(found.name) === name) ?? {};
    const { kind } = single(parameter, reader);
    const prefix =
      parameter.style === 'label' ? '.' : parameter.style === 'matrix' ? `;${inPair(name)}=` : '';
    if (prefix && parameter.explode && kind.items)
      throw new Unimportable(because('unimportable.exploded_path', { name: name.slice(0, 128) }));
    const value =
      filled.get(name) ?? builder.arg(name, 'path', { kind: { ...kind, nullable: false }, required: true });
    filled.set(name, value);
    return prefix + value;
  });
}

/** OpenAPI says to ignore these two as parameters, but an API that has them often means them. */
function addMediaHeader(
  name: string,
  parameter: JsonObject,
  reader: KindReader,
  builder: RequestBuilder,
): void {
  const { kind } = readParameter(parameter, reader);
  const example = parameter.example ?? reader.description.peek(parameter.schema).example;
  const type = textOf(kind.default ?? kind.options?.[0] ?? example);
  if (/^[\w.+*-]+\/[\w .+*;=,/"-]+$/.test(type) && !/charset=(?!"?utf-?8)/i.test(type))
    builder.headers.set(/^accept$/i.test(name) ? 'Accept' : 'Content-Type', type);
  else if (parameter.required === true && /^accept$/i.test(name))
    builder.notes.push(because('import_note.open_accept'));
}

export function addParameters(parameters: JsonObject[], reader: KindReader, builder: RequestBuilder): void {
  const cookies = builder.cookies.length + parameters.filter((parameter) => parameter.in === 'cookie').length;
  for (const parameter of parameters) {
    const [name, place] = [textOf(parameter.name), textOf(parameter.in)];
    if (!name || builder.secured.has(`${place} ${name.toLowerCase()}`)) continue;
    if (!PLACES.test(place))
      builder.leaveOut(name, readParameter(parameter, reader), because('import_note.no_place'));
    if (place === 'header' && /^(accept|content-type)$/i.test(name)) {
      addMediaHeader(name, parameter, reader, builder);
      continue;
    }
    if (place === 'header' && builder.signed?.ownHeaders.test(name)) continue;
    if (parameter.allowReserved === true)
      builder.notes.push(because('import_note.reserved_encoded', { name: name.slice(0, 128) }));
    if (place === 'query')
      builder.query.push(
        ...pairsOf(name, readParameter(parameter, reader), layoutOf(parameter, reader), place, builder),
      );
    if (place !== 'cookie' && (place !== 'header' || OWN_HEADER.test(name))) continue;
    if (place === 'header' && isRequestKey(name, place)) {
      builder.headers.set(name, RUN_ID);
      continue;
    }
    const member = single(parameter, reader);
    if (place === 'cookie' && !member.required && cookies > 1) {
      builder.leaveOut(name, member, because('import_note.optional_cookie'));
      continue;
    }
    const value = builder.value(name, place, member);
    if (value && place === 'header') builder.headers.set(name, value);
    else if (value) builder.cookies.push(`${inPair(name)}=${value}`);
  }
}
