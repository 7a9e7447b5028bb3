// Fills a Markdown template so that each value stays plain text. How a value is escaped depends on where it stands.
import { fillText, type Lookup, variablesIn } from './templates';

const BLOCK =
  /^(?<indent> {0,3})(?<fence>`{3,}|~{3,})(?<info>[^`\n]*)\n(?<lines>[^]*?)(?:\n *\k<fence>.*|(?![^]))/;
const SPAN = /(?<ticks>`+)(?!`)(?<code>(?:[^\n]|\n(?!\s*\n))*?[^`])\k<ticks>(?!`)|`+/;
const ADDRESS = /(?<base>\]\([^\s()?#]*)(?<query>[^\s()]*)(?=[) ])/;
const PIECE = new RegExp(
  [BLOCK, SPAN, ADDRESS, /\\[^{]|\{\{[^{}]*\}\}/].map(({ source }) => source).join('|'),
  'gm',
);

export const escapeMarkdown = (text: string) => text.replace(/[!-/:-@[-`{-~]/g, '\\$&');

function block({ indent = '', info = '', lines = '' }: Record<string, string>, lookup: Lookup): string {
  const code = fillText(lines, lookup, (text) => text.replace(/\r\n?|\n/g, `\n${indent}`));
  const longest = (code.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 2);
  const fence = indent + '`'.repeat(longest + 1);
  return `${fence}${fillText(info, () => null)}\n${code}\n${fence}`;
}

function span(written: string, lookup: Lookup): string {
  const code = fillText(written, lookup);
  // Code has no escapes, and these could end it, or the link or table cell around it.
  return !code.trim() || /[`|[\]\r\n]/.test(code) ? escapeMarkdown(code) : `\`${code}\``;
}

export const fillMarkdown = (template: string, lookup: Lookup): string =>
  template
    .replace(/\{\{([^{}]*)\}\}/g, (_, written: string) => `{{${written.trim()}}}`)
    .replace(PIECE, (piece: string, ...rest: unknown[]) => {
      const parts = rest.at(-1) as Record<string, string>;
      if (!variablesIn(piece).length) return piece;
      if (parts.fence) return block(parts, lookup);
      if (parts.code) return span(parts.code, lookup);
      if (!parts.base) return fillText(piece, lookup, escapeMarkdown);
      return (
        fillText(parts.base, lookup, (text) => escapeMarkdown(text.replace(/\s/g, encodeURIComponent))) +
        fillText(parts.query ?? '', lookup, (text) => escapeMarkdown(encodeURIComponent(text.toWellFormed())))
      );
    });
