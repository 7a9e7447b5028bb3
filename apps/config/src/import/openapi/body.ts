import type { Method } from '@wakil/contracts';
import type { Json, JsonObject } from '@wakil/json';
import { because } from '@wakil/phrases';
import { mediaKind } from '@wakil/placeholders';
import { Unimportable } from '../candidate';
import { jsonObject } from '../literals';
import { listOf, objectOf, textOf } from './description';
import { formFromParameters, formFromSchema } from './form-body';
import { isMixed, type Kind, membersOf } from './kind';
import type { KindReader } from './kind-reader';
import type { RequestBuilder } from './request-builder';
import { Schema } from './schema';
import { hasTypedMembers } from './to-rule';
import { xmlBody } from './xml-body';

const PREFERRED = ['json', 'form', 'multipart', 'text', 'xml'];

const unsendable = (types: string[]) =>
  new Unimportable(because('unimportable.body_type', { types: types.join(', ').slice(0, 200) }));

const concrete = (type: string) => (/^(\*|application)\/\*(\+json)?$/.test(type) ? 'application/json' : type);

function jsonBody(kind: Kind, required: boolean, builder: RequestBuilder): string {
  if (kind.members && hasTypedMembers(kind))
    return jsonObject(
      membersOf(kind).map(([name, member]) => [name, `"${builder.value(name, 'body', member) ?? ''}"`]),
    );
  if (isMixed(kind) && kind.type !== 'object') builder.notes.push(because('import_note.several_body_types'));
  const whole: Kind =
    kind.also?.[0] === 'any JSON' ? { type: 'object', description: kind.description } : kind;
  return `"${builder.arg('body', 'json', { kind: whole, required })}"`;
}

function fromContent(
  { content, required }: JsonObject,
  reader: KindReader,
  builder: RequestBuilder,
): string | undefined {
  const offered = reader.description.entries(content);
  if (!offered.length) return undefined;

  const [chosen] = PREFERRED.flatMap((wanted) =>
    offered.filter(([type]) => mediaKind(concrete(type)) === wanted),
  );
  const media = objectOf(chosen?.[1]);
  const { schema } = media;
  const named = concrete(chosen?.[0] ?? '');
  const type = named.replace(/;\s*charset=(?!"?utf-?8)[^;]*/i, '');
  if (type !== named) builder.notes.push(because('import_note.sent_in_utf8', { type: named.slice(0, 200) }));
  const isFile =
    mediaKind(type) !== 'text' && new Schema(reader.description, [schema]).all('format').includes('binary');
  if (!chosen || isFile) throw unsendable(offered.map(([name]) => name));
  // A Content-Type parameter may be more exact than the body's own type, as with a vendor's JSON.
  const asked = builder.headers.get('Content-Type');
  const keepsAsked = asked && mediaKind(asked) === mediaKind(type) && type === 'application/json';
  if (asked && asked !== type && !keepsAsked)
    builder.notes.push(because('import_note.other_body_type', { type, asked }));
  builder.headers.set('Content-Type', keepsAsked ? asked : type);
  if (mediaKind(type) === 'xml') return xmlBody(schema, reader, builder);
  if (mediaKind(type) === 'text')
    return builder.arg('body', 'text', { kind: { type: 'string' }, required: true });
  if (mediaKind(type) === 'json') return jsonBody(reader.read(schema), required === true, builder);
  const form = { isMultipart: mediaKind(type) === 'multipart', isRequired: required === true };
  return formFromSchema(media, form, reader, builder);
}

export function addBody(
  method: Method,
  operation: JsonObject,
  parameters: JsonObject[],
  reader: KindReader,
  builder: RequestBuilder,
): string | undefined {
  const { description } = reader;
  const consumes = listOf(operation.consumes ?? description.root.consumes)
    .slice(0, 50)
    .map(textOf);
  const fields = parameters.filter((parameter) => parameter.in === 'formData');
  const legacy = parameters.find((parameter) => parameter.in === 'body');
  const media = (type: string): [string, Json] => [type, { schema: legacy?.schema ?? {} }];
  const body: JsonObject = legacy
    ? { ...legacy, content: Object.fromEntries((consumes.length ? consumes : ['*/*']).map(media)) }
    : description.follow(operation.requestBody);
  if (method !== 'GET' && method !== 'DELETE')
    return (
      (fields.length
        ? formFromParameters(fields, consumes, reader, builder)
        : fromContent(body, reader, builder)) || undefined
    );

  const says = ([, found]: [string, Json]) => {
    const kind = reader.read(objectOf(found).schema);
    return kind.type === 'array' || Boolean(kind.members?.size);
  };
  if (!fields.length && !description.entries(body.content).some(says)) return undefined;
  // Without its body, a DELETE might remove everything instead of what the body selects.
  if (method === 'DELETE' || [body, ...fields].some(({ required }) => required === true))
    throw new Unimportable(because('unimportable.body_with_method', { method }));
  builder.notes.push(because('import_note.get_body'));
  return undefined;
}
