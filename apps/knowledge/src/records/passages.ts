const PASSAGE_CHARS = 1500;

/** Where a text may be cut, the best first. */
const BREAKS = [/\n\n/g, /\n|[。！？]|[.!?]\s/g, /[\s、，]/g];

function cutPoint(window: string): number {
  for (const pattern of BREAKS) {
    const last = [...window.matchAll(pattern)].at(-1);
    if (last && last.index > window.length / 2) return last.index + last[0].length;
  }
  return /[\ud800-\udbff]$/.test(window) ? window.length - 1 : window.length;
}

/** Pieces of at most `size` characters that end with a paragraph or a sentence where they can. At least one. */
export function cutText(text: string, size: number): string[] {
  const pieces = [];
  let from = 0;
  while (text.length - from > size) {
    const to = from + cutPoint(text.slice(from, from + size));
    pieces.push(text.slice(from, to).trim());
    from = to;
  }
  return [...pieces, text.slice(from).trim()];
}

export const passagesOf = (text: string): string[] => cutText(text, PASSAGE_CHARS);
