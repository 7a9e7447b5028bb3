import type { Json, JsonObject } from '@wakil/json';
import { because } from '@wakil/phrases';
import { mediaKind } from '@wakil/placeholders';
import { Unimportable } from '../candidate';
import { objectOf, textOf } from './description';
import { type Member, membersOf } from './kind';
import type { KindReader } from './kind-reader';
import { pairsOf } from './pairs';
import { layoutOf, readParameter } from './parameters';
import type { RequestBuilder } from './request-builder';
import { Schema } from './schema';

interface Field {
  name: string;
  member: Member;
  layout: JsonObject;
  isFile: boolean;
}

/** A form and a multipart body are written alike. */
function formOf(fields: Field[], builder: RequestBuilder): string {
  if (fields.length && fields.every(({ isFile }) => isFile))
    throw new Unimportable(because('unimportable.only_files'));
  return fields
    .flatMap(({ name, member, layout, isFile }) => {
      if (!isFile) return pairsOf(name, member, layout, 'body', builder);
      builder.leaveOut(name, member, because('import_note.file_field'));
      return [];
    })
    .join('&');
}

/** Of OpenAPI 2.0's `formData` parameters. */
export function formFromParameters(
  parameters: JsonObject[],
  consumes: string[],
  reader: KindReader,
  builder: RequestBuilder,
): string {
  const fields = parameters.map((parameter) => ({
    name: textOf(parameter.name),
    member: readParameter(parameter, reader),
    layout: layoutOf(parameter, reader),
    isFile: parameter.type === 'file' || objectOf(parameter.items).type === 'file',
  }));
  const kinds = consumes.map(mediaKind);
  const isMultipart =
    !kinds.includes('form') && (kinds.includes('multipart') || fields.some(({ isFile }) => isFile));
  builder.headers.set(
    'Content-Type',
    isMultipart ? 'multipart/form-data' : 'application/x-www-form-urlencoded',
  );
  return formOf(fields, builder);
}

function holdsFile(sources: Json[], { description }: KindReader): boolean {
  const own = new Schema(description, sources);
  const variants = [...sources, ...own.all('items'), ...own.listed('anyOf'), ...own.listed('oneOf')];
  const all = new Schema(description, variants);
  return (
    all.all('format').some((format) => format === 'binary' || format === 'file') ||
    all.listed('type').includes('file') ||
    (all.has('contentMediaType') && !all.has('contentEncoding'))
  );
}

export function formFromSchema(
  { schema, encoding }: JsonObject,
  { isMultipart, isRequired }: { isMultipart: boolean; isRequired: boolean },
  reader: KindReader,
  builder: RequestBuilder,
): string {
  const kind = reader.read(schema);
  if (!kind.members && (isRequired || isMultipart || reader.wasCut))
    throw new Unimportable(
      because(isMultipart ? 'unimportable.no_multipart_fields' : 'unimportable.no_form_fields'),
    );
  const root = new Schema(reader.description, [schema]);
  const { properties } = root.with(...root.listed('oneOf'), ...root.listed('anyOf'));
  const fields = membersOf(kind).map(([name, member]): Field => {
    const layout = objectOf(objectOf(encoding)[name]);
    const type = textOf(layout.contentType);
    const isJson = mediaKind(type) === 'json';
    const isFile =
      holdsFile(properties.get(name) ?? [], reader) ||
      /^(image|audio|video)\/|octet-stream|pdf|zip/.test(type);
    const isOwnType = type
      ? mediaKind(type) !== 'text'
      : (member.kind.items ?? member.kind).type === 'object';
    if (isMultipart && !isFile && (isOwnType || layout.headers))
      builder.notes.push(because('import_note.field_headers', { name: name.slice(0, 128) }));
    return { name, member, isFile, layout: isJson ? { content: {} } : layout };
  });
  return formOf(fields, builder);
}
