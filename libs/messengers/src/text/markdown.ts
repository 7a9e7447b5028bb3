import { type Branch, readMarkdown, safeLink, type Tree } from '@wakil/display';
import { type Line, linesOf, paragraphs, type Span, span, type Style } from './lines';

const STYLES: string[] = ['strong', 'em', 'del', 'code'] satisfies Style[];

const textOf = (tree: Tree): string => (typeof tree === 'string' ? tree : tree.children.map(textOf).join(''));
const branchesIn = (branch?: Branch) => branch?.children.filter((child) => typeof child !== 'string') ?? [];

/** A messenger links only an address that it can see, so that follows the label. */
function linkSpans(link: Branch, styles: Style[]): Span[] {
  const label = spansOf(link.children, styles);
  const address = safeLink(link.href)?.replace(/^(mailto|tel):/i, '');
  if (!address) return label;
  // The spaces keep the brackets out of the address.
  return textOf(link) === address ? [span(address)] : [...label, span(` ( ${address} )`)];
}

function spansOf(trees: Tree[], styles: Style[] = []): Span[] {
  return trees.flatMap((tree) => {
    if (typeof tree === 'string') return [span(tree, ...styles)];
    if (tree.tag === 'br') return [span('\n')];
    if (tree.tag === 'a') return linkSpans(tree, styles);
    const style = STYLES.includes(tree.tag) ? [tree.tag as Style] : [];
    return spansOf(tree.children, [...new Set([...styles, ...style])]);
  });
}

function listLines(list: Branch): Line[] {
  return branchesIn(list).flatMap((item, index) => {
    const marker = list.tag === 'ol' ? `${(list.start ?? 1) + index}. ` : '• ';
    return branchesIn(item)
      .flatMap(blockLines)
      .map((line, at) => [span(at === 0 ? marker : '   '), ...line]);
  });
}

/** Columns cannot be lined up on a phone, so each row is a paragraph that names its cells. */
function tableLines(table: Branch): Line[] {
  const [heads = [], ...rows] = branchesIn(table).flatMap(branchesIn).map(branchesIn);
  const cellLines = (cell: Branch, head?: Branch) =>
    linesOf(
      ...(head && textOf(head) ? [...spansOf(head.children, ['strong']), span(': ')] : []),
      ...spansOf(cell.children),
    );
  if (rows.length === 0) return heads.flatMap((head) => cellLines(head));
  return paragraphs(
    rows.map((cells) => cells.flatMap((cell, at) => (textOf(cell) ? cellLines(cell, heads[at]) : []))),
  );
}

function blockLines(block: Branch): Line[] {
  switch (block.tag) {
    case 'ul':
    case 'ol':
      return listLines(block);
    case 'table':
      return tableLines(block);
    case 'blockquote':
      return branchesIn(block)
        .flatMap(blockLines)
        .map((line) => [span('> '), ...line]);
    case 'hr':
      return [[span('———')]];
    default:
      return linesOf(...spansOf(block.children));
  }
}

/** Read as the widget reads it. */
export const markdownLines = (markdown: string): Line[] => paragraphs(readMarkdown(markdown).map(blockLines));
