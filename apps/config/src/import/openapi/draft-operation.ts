import { type JsonObject, stringifyJson } from '@wakil/json';
import { type Draft, readMethod, Unimportable } from '../candidate';
import { prose } from '../literals';
import type { ImportScope } from '../servers';
import { addAccept } from './accept';
import { type Base, baseUrlOf } from './base-url';
import { addBody } from './body';
import { type Description, listOf, textOf } from './description';
import { KindReader } from './kind-reader';
import { addParameters, fillPath } from './parameters';
import { RequestBuilder } from './request-builder';
import { addSecurity } from './security';

export interface Operation {
  method: string;
  path: string;
  item: JsonObject;
  fields: JsonObject;
}

/** One operation's part of what a whole description may cost. */
export interface Share {
  steps: number;
  bytes: number;
}

const MAX_DEPTH = 6;
const MAX_ARGS = 200;
const MAX_ARGS_AT_ALL = 500;

function draftAt(
  { path, item, fields, ...operation }: Operation,
  base: Base,
  reader: KindReader,
  scope: ImportScope,
): Draft {
  const { description } = reader;
  const method = readMethod(operation.method);
  const builder = new RequestBuilder(new URL(base.url).hostname, scope.secrets, scope.contextFields);
  if (base.query) builder.query.push(base.query);
  // An operation's parameter replaces its path item's.
  const byName = new Map<string, JsonObject>();
  const sources = [item.parameters, fields.parameters].flatMap(listOf);
  description.spend(sources.length);
  for (const source of sources) {
    const parameter = description.follow(source);
    const name = textOf(parameter.name);
    description.spend(name.length >> 4);
    byName.set(`${textOf(parameter.in)} ${parameter.in === 'header' ? name.toLowerCase() : name}`, parameter);
  }
  const parameters = [...byName.values()];
  addSecurity(description, { path, fields, parameters }, builder, scope);
  // A fragment is a common way to tell two operations on one path apart.
  const url = base.url + fillPath(path.replace(/#.*/s, '').replace(/^\/?/, '/'), parameters, reader, builder);
  addParameters(parameters, reader, builder);
  const body = addBody(method, fields, parameters, reader, builder);
  addAccept(description, fields, builder);
  const { args, query, headers, cookies, notes, basic, signed } = builder;
  if (cookies.length) headers.set('Cookie', cookies.join('; '));
  const summary = prose(fields.summary, 200);
  const whenToUse = prose(fields.description, 1000) ?? summary;
  return {
    name: summary ?? prose(fields.operationId, 200) ?? prose(`${method} ${path}`, 200) ?? method,
    whenToUse: fields.deprecated === true ? `Deprecated. ${whenToUse ?? ''}`.trim() : whenToUse,
    private: builder.isPrivate || undefined,
    args: [...args.values()],
    request: {
      method,
      url,
      query: query.join('&') || undefined,
      headers: headers.size ? Object.fromEntries(headers) : undefined,
      body,
      basic,
      sign: signed?.sign,
    },
    notes: [...notes, ...(signed?.notes ?? [])],
  };
}

/** Describes nested objects as deep as the operation's share allows. */
export function draftOperation(
  description: Description,
  operation: Operation,
  share: Share,
  scope: ImportScope,
): Draft {
  description.allow(share.steps);
  description.spend(operation.path.length >> 4);
  const base = baseUrlOf(description, [operation.fields, operation.item], scope);
  let best: Draft | undefined;
  let terse = false;
  for (let depth = 1; depth <= MAX_DEPTH; depth++) {
    const reader = new KindReader(description, depth, terse);
    try {
      const draft = draftAt(operation, base, reader, scope);
      const count = draft.args?.length ?? 0;
      const isLarge = Buffer.byteLength(stringifyJson(draft)) > share.bytes || count > MAX_ARGS;
      if (!isLarge || (!best && count <= MAX_ARGS_AT_ALL)) best = draft;
      if (isLarge && !terse && depth === 2) {
        // The members of an argument matter more than their descriptions, so try this depth again without.
        terse = true;
        depth--;
      } else if (isLarge || !reader.wasCut) break;
    } catch (error) {
      if (!(error instanceof Unimportable)) throw error;
      // A deeper reading may still find the members that a shallow one lacks.
      if (!best && reader.wasCut && depth < MAX_DEPTH && !description.isSpent) continue;
      if (!best && !description.isSpent) throw error;
      break;
    }
  }
  description.allow(share.steps);
  // With no member or alternative read, a JSON body is one object.
  return best ?? draftAt(operation, base, new KindReader(description, 0), scope);
}
