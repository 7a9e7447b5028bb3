// Lengths are in UTF-16 units, which is how LINE counts, and never less than WhatsApp's count.

/** Where a text is best broken: after a paragraph, a line, a sentence or a word. */
const BREAKS = [/\n\n/g, /\n/g, /[.!?]\s|[。！？]/g, /[\s、]/g];

let graphemes: Intl.Segmenter | undefined;

/** The longest start of at most `max` units that ends between two characters as a reader sees them. */
function startOf(text: string, max: number): string {
  graphemes ??= new Intl.Segmenter();
  const end = graphemes.segment(text.slice(0, max + 2)).containing(max)?.index ?? max;
  // One character may be longer than the limit, with enough accents on it.
  return end > 0 ? text.slice(0, end) : text.slice(0, max).replace(/[\ud800-\udbff]$/, '');
}

export const cut = (text: string, max: number): string =>
  text.length <= max ? text : `${startOf(text, max - 1).trimEnd()}…`;

function firstPiece(text: string, max: number): string {
  const start = startOf(text, max);
  for (const pattern of BREAKS) {
    const last = [...start.matchAll(pattern)].at(-1);
    if (last && last.index > max / 3) return startOf(text, last.index + last[0].length);
  }
  return start;
}

/** Pieces of at most `max` units, none of them blank. Only white space is lost. */
export function split(text: string, max: number): string[] {
  const pieces: string[] = [];
  let rest = text.trim();
  while (rest.length > max) {
    const piece = firstPiece(rest, max);
    pieces.push(piece.trimEnd());
    rest = rest.slice(piece.length).trimStart();
  }
  return rest ? [...pieces, rest] : pieces;
}

/** Runs of at most `max` items. */
export const inGroups = <Item>(items: Item[], max: number): Item[][] =>
  Array.from({ length: Math.ceil(items.length / max) }, (_, at) => items.slice(at * max, (at + 1) * max));
