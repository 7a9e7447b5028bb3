import type { Flow } from '@wakil/contracts';
import type { Json } from '@wakil/json';
import type { Field } from '@wakil/nodes';
import { variablesOfCondition } from './conditions';
import { changeFields, type NodeField } from './fields';
import { mapStrings, variablesIn } from './templates';
import { holdsVariables } from './variables';

const QUOTED = String.raw`'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"`;
const VARIABLE = new RegExp(String.raw`${QUOTED}|(?<![\w.]|\w-)\w[\w-]*(?=[.[])`, 'g');
/** In CEL a hyphen is a minus sign, also with no space around it. */
const CEL_VARIABLE = new RegExp(String.raw`${QUOTED}|(?<![\w.])\w+(?=[.[])`, 'g');
/** Any name but a member's, a filter's, a tag's or a function's. */
const NAME = new RegExp(String.raw`${QUOTED}|(?:\.|(?<!\|)\|\s*|\{%-?\s*)?\w[\w-]*\(?`, 'g');
const DECLARATION = /\{%-?\s*(?:for|assign)\s+([\w-]+)|\.(?:all|exists|exists_one|map|filter)\(\s*(\w+)\s*,/g;

/** In a piece of Liquid or CEL, apart from what it has in quotes. */
const renameInCode = (code: string, from: string, to: string, words: RegExp) =>
  code.replace(words, (word) => (word === from ? to : word));

/** Whether a loop or an `assign` has a name of its own that is also the node's id. */
const declares = (source: string, id: string) =>
  [...source.matchAll(DECLARATION)].some((match) => (match[1] ?? match[2]) === id);

function renameInText(source: string, field: Field, from: string, to: string): string {
  const isCode = field.kind === 'condition' || (field.kind === 'template' && field.purpose === 'list');
  if (field.kind === 'template' && field.hasItem && from === 'item') return source;
  const isShadowed = declares(source, from);
  const read = field.kind === 'condition' ? variablesOfCondition : variablesIn;
  if (isShadowed && !read(source).some(({ node }) => node === from)) return source;
  const variable = field.kind === 'condition' && !from.includes('-') ? CEL_VARIABLE : VARIABLE;
  // Where the name means both, both are renamed, so that each use keeps its meaning.
  const rename = (code: string) => renameInCode(code, from, to, isShadowed ? NAME : variable);
  return isCode ? rename(source) : source.replace(/\{\{[^]*?\}\}|\{%[^]*?%\}/g, rename);
}

/** Gives a node another id. Branches, variables and lists of nodes follow it. */
export function renameNode({ start, nodes }: Flow, from: string, to: string): Flow {
  const rename = (id: string) => (id === from ? to : id);
  function renameIn({ field, value }: NodeField): unknown {
    if (value === undefined) return undefined;
    if (field.kind === 'branch') return rename(value as string);
    if (field.kind === 'nodes' || field.kind === 'questions') return (value as string[]).map(rename);
    return holdsVariables(field)
      ? mapStrings(value as Json, (source) => renameInText(source, field, from, to))
      : value;
  }
  return {
    start: rename(start),
    nodes: nodes.map((node) => ({ ...changeFields(node, renameIn), id: rename(node.id) })),
  };
}
