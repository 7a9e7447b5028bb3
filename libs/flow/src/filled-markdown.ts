// Writes a filled Markdown template so that each value stays plain text. How a value is escaped depends on where it stands.
import type { Json } from '@wakil/json';
import { type Filled, filledText } from './templates';

const BLOCK =
  /^(?<indent> {0,3})(?<fence>`{3,}|~{3,})(?<info>[^`\n]*)\n(?<lines>[^]*?)(?:\n *\k<fence>.*|(?![^]))/;
const SPAN = /(?<ticks>`+)(?!`)(?<code>(?:[^\n]|\n(?!\s*\n))*?[^`])\k<ticks>(?!`)|`+/;
const ADDRESS = /(?<base>\]\([^\s()?#]*)(?<query>[^\s()]*)(?=[) ])/;
const PIECE = new RegExp(
  [BLOCK, SPAN, ADDRESS, /\\[^\ufdd0]|\ufdd0\d+\ufdd1/].map(({ source }) => source).join('|'),
  'gm',
);

export const escapeMarkdown = (text: string) => text.replace(/[!-/:-@[-`{-~]/g, '\\$&');

const put = (outline: string, values: Json[], escape?: (text: string) => string) =>
  filledText({ outline, values }, escape);

function block({ indent = '', info = '', lines = '' }: Record<string, string>, values: Json[]): string {
  const code = put(lines, values, (text) => text.replace(/\r\n?|\n/g, `\n${indent}`));
  const longest = (code.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 2);
  const fence = indent + '`'.repeat(longest + 1);
  return `${fence}${put(info, [])}\n${code}\n${fence}`;
}

function span(written: string, values: Json[]): string {
  const code = put(written, values);
  // Code has no escapes, and these could end it, or the link or table cell around it.
  return !code.trim() || /[`|[\]\r\n]/.test(code) ? escapeMarkdown(code) : `\`${code}\``;
}

export const filledMarkdown = ({ outline, values }: Filled): string =>
  outline.replace(PIECE, (piece: string, ...rest: unknown[]) => {
    const parts = rest.at(-1) as Record<string, string>;
    if (!piece.includes('\ufdd0')) return piece;
    if (parts.fence) return block(parts, values);
    if (parts.code) return span(parts.code, values);
    if (!parts.base) return put(piece, values, escapeMarkdown);
    return (
      put(parts.base, values, (text) => escapeMarkdown(text.replace(/\s/g, encodeURIComponent))) +
      put(parts.query ?? '', values, (text) => escapeMarkdown(encodeURIComponent(text.toWellFormed())))
    );
  });
