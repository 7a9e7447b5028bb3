import type { JsonObject } from '@wakil/json';
import { because } from '@wakil/phrases';
import { mediaKind } from '@wakil/placeholders';
import { type Description, listOf, objectOf, textOf } from './description';
import type { RequestBuilder } from './request-builder';

const MAX_TYPES = 20;
const PREFERRED = ['json', 'xml', 'text'];
const MEDIA_TYPE = /^[\w.+*-]+\/[\w.+*-]+(;[\w =".:/;+-]*)?$/;

function replyTypes(description: Description, operation: JsonObject): string[] {
  if (description.isSwagger) return listOf(operation.produces ?? description.root.produces).map(textOf);
  const replies = description.entries(operation.responses);
  const successes = replies.filter(([status]) => status.startsWith('2'));
  return (successes.length ? successes : replies.filter(([status]) => status === 'default')).flatMap(
    ([, reply]) => Object.keys(objectOf(description.peek(reply).content)),
  );
}

/** Wakil asks for plain JSON by itself, so the header is written only for an API that answers in another type. */
export function addAccept(description: Description, operation: JsonObject, builder: RequestBuilder): void {
  const types = replyTypes(description, operation)
    .slice(0, MAX_TYPES)
    .filter((type) => MEDIA_TYPE.test(type));
  if (
    builder.headers.has('Accept') ||
    types.some((type) => /^application\/json(; ?charset=.*)?$|\*/i.test(type))
  )
    return;
  const readable =
    PREFERRED.flatMap((kind) => types.filter((type) => mediaKind(type) === kind))[0] ??
    types.find((type) => /^text\/|json/.test(type));
  const type = readable ?? types[0];
  if (type) builder.headers.set('Accept', type);
  if (type && !readable) builder.notes.push(because('import_note.answers_with_file', { type }));
}
