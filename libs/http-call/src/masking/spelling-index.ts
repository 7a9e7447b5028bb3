import type { Span } from '@wakil/placeholders';
import { type Spelling, standsAlone } from './reach';

/** A longer spelling is looked for in pieces, so that no place in a text costs more steps than this. */
const PIECE = 32;
const MAX_BITS = 25;
const BEGINS = 1;
const ENDS = 2;
const SEED = 0x811c9dc5;

const step = (hash: number, text: string, at: number) => Math.imul(hash ^ text.charCodeAt(at), 0x9e3779b1);

function* piecesOf(text: string): Generator<string> {
  for (let start = 0; start + PIECE < text.length; start += PIECE) yield text.slice(start, start + PIECE);
  yield text.slice(-PIECE);
}

/** Finds any number of spellings in one pass. It needs a few bytes for each character, where a trie needs a hundred. */
export class SpellingIndex {
  private readonly pieces = new Map<string, Spelling[1]>();
  /** For the hash of a text: whether a piece may begin with it, and whether one may be just that. */
  private readonly marks: Uint8Array;
  private readonly shift: number;

  constructor(spellings: Spelling[]) {
    for (const [text, reach] of spellings)
      for (const piece of piecesOf(text))
        if (this.pieces.get(piece) !== 'anywhere') this.pieces.set(piece, reach);
    const bits = Math.min(MAX_BITS, Math.ceil(Math.log2(this.pieces.size * PIECE * 4)));
    this.shift = 32 - bits;
    this.marks = new Uint8Array(2 ** bits);
    for (const piece of this.pieces.keys()) {
      for (let at = 0, hash = SEED; at < piece.length; at++) {
        hash = step(hash, piece, at);
        const slot = hash >>> this.shift;
        this.marks[slot] = (this.marks[slot] ?? 0) | (at === piece.length - 1 ? ENDS : BEGINS);
      }
    }
  }

  find(text: string): Span[] {
    const spans: Span[] = [];
    for (let start = 0; start < text.length; start++) {
      const end = this.longestAt(text, start);
      const last = spans.at(-1);
      if (last && end && start <= last.end) last.end = Math.max(last.end, end);
      else if (end) spans.push({ start, end });
    }
    return spans;
  }

  /** Where the longest piece that starts here ends, or 0. */
  private longestAt(text: string, start: number): number {
    const limit = Math.min(text.length, start + PIECE);
    let longest = 0;
    for (let end = start + 1, hash = SEED, mark = BEGINS; end <= limit && mark & BEGINS; end++) {
      hash = step(hash, text, end - 1);
      mark = this.marks[hash >>> this.shift] ?? 0;
      const reach = mark & ENDS ? this.pieces.get(text.slice(start, end)) : undefined;
      const counts =
        reach === 'word'
          ? standsAlone(text, start, end)
          : reach === 'anywhere' || end - start === text.length;
      if (reach && counts) longest = end;
    }
    return longest;
  }
}
