// Rich text that an API sends as a tree: Contentful, Strapi, Sanity, Prismic, Notion, Lexical and ProseMirror.
import { isJsonObject, type Json, type JsonObject } from '@wakil/json';
import { asList } from './values';

const BLOCK = /^(doc|document|root|block|paragraph|heading-?\d?|list|o?-?list-item|quote|code)$/;
const LINE_BREAK = /^(hard_?break|linebreak)$/i;
const TABLE_ROW = /^table-?row$/i;

function typeOf({ nodeType, _type, type }: JsonObject): string {
  const name = nodeType ?? _type ?? type;
  return typeof name === 'string' ? name : '';
}

/** A folder also has a type and children, but it has a name too. */
const isBlock = (node: Json): boolean =>
  isJsonObject(node) &&
  Array.isArray(node.children ?? node.content ?? node.spans) &&
  BLOCK.test(typeOf(node)) &&
  (node.name ?? node.title) === undefined;

/** The words of a piece of a line. */
function wordsOf(node: Json): string | undefined {
  if (!isJsonObject(node)) return undefined;
  const words = node.plain_text ?? node.text ?? (node.nodeType === 'text' ? node.value : undefined);
  return typeof words === 'string' ? words : LINE_BREAK.test(typeOf(node)) ? '\n' : undefined;
}

function joined(nodes: Json[], between = '\n\n'): string {
  const isOneLine = nodes.some((node) => wordsOf(node) !== undefined && !isBlock(node));
  const texts = nodes.map(textOf);
  return isOneLine ? texts.join('') : texts.filter((text) => text.trim()).join(between);
}

/** What a node only refers to, such as an embedded entry, is left out. */
function textOf(node: Json): string {
  if (!isJsonObject(node)) return '';
  const inner = asList(node.children ?? node.content);
  return wordsOf(node) ?? joined(inner, TABLE_ROW.test(typeOf(node)) ? ' | ' : undefined);
}

/** The words of rich text, in order. Undefined for any other value. */
export function richTextOf(value: Json): string | undefined {
  if (typeof value !== 'object') return undefined;
  // Drupal sends a text twice: as it was typed, and as HTML.
  if (isJsonObject(value) && typeof value.processed === 'string' && 'format' in value) return value.processed;
  const nodes = asList(isJsonObject(value) ? (value.root ?? value) : value);
  const isRich = nodes.some((node) => isBlock(node) || (isJsonObject(node) && 'plain_text' in node));
  return isRich ? joined(nodes) : undefined;
}
