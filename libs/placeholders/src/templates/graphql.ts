import { because } from '@wakil/phrases';
import type { Template, TemplateReader } from './template-reader';
import { UnsendableValue } from './values';

const STRING_OR_COMMENT = /"""[^]*?"""|"(?:\\.|[^"\\])*"|#[^\n]*/g;
const DOCUMENT = /^\s*(\{\s*\w|(query|mutation|subscription|fragment)\b[^{]*\{)/;
const MUTATION = /(^|\})[\s,]*mutation\b/;
/** Stands for a placeholder while the document is read. A request cannot hold one. */
const HOLE = '\0';

/**
 * If the template is a GraphQL document, notes what it does, and keeps each value from changing it: one in a string is
 * escaped, and any other must be a number or a word.
 */
export function readGraphQl(
  template: Template,
  reader: TemplateReader,
  decode = (text: string) => text,
): void {
  const text = template
    .map((part) => (typeof part === 'string' ? decode(part).replaceAll(HOLE, '') : HOLE))
    .join('');
  // Each hole in a string or a comment becomes a quote, which the rest no longer has.
  const code = text.replace(STRING_OR_COMMENT, (found) => '"'.repeat(found.split(HOLE).length - 1));
  const bare = code.replaceAll('"', '').replaceAll(HOLE, '$');
  if (!DOCUMENT.test(bare)) return;
  // A batch is a write if any of its documents is.
  reader.graphQl = MUTATION.test(bare) ? 'mutation' : (reader.graphQl ?? 'query');

  const places = [...code].filter((character) => character === '"' || character === HOLE);
  for (const [index, placeholder] of template.filter((part) => typeof part !== 'string').entries()) {
    placeholder.escape = (value) => {
      if (places[index] === '"') return JSON.stringify(value).slice(1, -1);
      if (/^[\w.,+-]*$/.test(value)) return value;
      throw new UnsendableValue(placeholder, because('unsendable.graphql_word'));
    };
  }
}
