import { readInline } from './read-inline';
import { type Branch, branch, MAX_DEPTH } from './tree';

const FENCE = /^ {0,3}(`{3,}(?!.*`)|~{3,})/;
const HEADING = /^ {0,3}#{1,6} +/;
const RULE = /^ {0,3}([-*_])(?: *\1){2,} *$/;
const QUOTE = /^ {0,3}> ?/;
const ITEM = /^ {0,3}(?:[-*+]|(\d{1,9})[.)]) +/;
const STARTS = [FENCE, HEADING, RULE, QUOTE, ITEM];

const cellsOf = (row: string) =>
  (
    row
      .trim()
      .replace(/^\|/, '')
      .match(/(?:\\.?|[^|\\])+\|?|\|/g) ?? []
  ).map((cell) => cell.replace(/(\\.)|\|/g, '$1').trim());

function table([head = '', ruler = '', ...body]: string[]): Branch {
  const aligns = cellsOf(ruler).map((cell) =>
    cell.endsWith(':') ? (cell.startsWith(':') ? 'center' : 'right') : undefined,
  );
  const row = (tag: 'th' | 'td') => (line: string) =>
    branch(
      'tr',
      cellsOf(line).map((cell, index) => branch(tag, readInline(cell), { align: aligns[index] })),
    );
  return branch('table', [branch('thead', [row('th')(head)]), branch('tbody', body.map(row('td')))]);
}

/** Paragraphs, headings, quotes, code, lists and tables. */
export function readBlocks(lines: string[], depth = 0): Branch[] {
  const blocks: Branch[] = [];
  let at = 0;
  /** Takes this line, and those after it for as long as they belong. */
  function take(belongs: (line: string) => unknown): string[] {
    const from = at++;
    while (at < lines.length && belongs(lines[at] as string)) at++;
    return lines.slice(from, at);
  }
  const isTable = (ruler = lines[at + 1] ?? '') =>
    ruler.includes('|') && lines[at]?.includes('|') && cellsOf(ruler).every((cell) => /^:?-+:?$/.test(cell));
  const isText = (line: string) => line.trim() && !STARTS.some((start) => start.test(line)) && !isTable();
  const mayNest = depth < MAX_DEPTH;

  for (let line; (line = lines[at]) !== undefined;) {
    const fence = FENCE.exec(line)?.[1];
    const item = ITEM.exec(line);
    if (!line.trim()) at++;
    else if (fence) {
      const code = take((next) => !next.trim().startsWith(fence)).slice(1);
      blocks.push(branch('pre', [branch('code', [code.join('\n')])]));
      at++;
    } else if (HEADING.test(line)) {
      // A reply's headings are no part of the page's outline.
      blocks.push(branch('p', [branch('strong', readInline(line.replace(HEADING, '')))]));
      at++;
    } else if (RULE.test(line)) {
      blocks.push(branch('hr'));
      at++;
    } else if (mayNest && QUOTE.test(line)) {
      const quoted = take((next) => QUOTE.test(next)).map((next) => next.replace(QUOTE, ''));
      blocks.push(branch('blockquote', readBlocks(quoted, depth + 1)));
    } else if (mayNest && item) {
      const [{ length: width }, number] = item;
      const deeper = ' '.repeat(line.search(/\S/) + 2);
      const inner = take(
        (next) => !next.trim() || next.startsWith(deeper) || (lines[at - 1]?.trim() && isText(next)),
      ).map((next, index) => next.slice(index ? Math.min(width, next.search(/\S|$/)) : width));
      const tag = number ? 'ol' : 'ul';
      if (blocks.at(-1)?.tag !== tag) blocks.push(branch(tag, [], number ? { start: Number(number) } : {}));
      blocks.at(-1)?.children.push(branch('li', readBlocks(inner, depth + 1)));
    } else if (isTable()) blocks.push(table(take((next) => next.includes('|'))));
    else {
      const text = take(isText).map((next) => next.trim());
      blocks.push(branch('p', readInline(text.join('\n'))));
    }
  }
  return blocks;
}

export const readMarkdown = (text: string): Branch[] =>
  readBlocks(text.replace(/^\t+/gm, (tabs) => '    '.repeat(tabs.length)).split(/\r\n?|\n/));
