import type { RecordContent } from '@wakil/contracts';
import { cutText, passagesOf } from '../records/passages';

/** About the 128 tokens that the smallest models read, in any script. */
const PIECE_BYTES = 400;
const TITLE_CHARS = 200;

/** What gets one vector. */
export interface Piece {
  /** The record's passage that it is a part of, counted from 0. */
  passage: number;
  text: string;
}

const cutToSize = (text: string) =>
  text ? cutText(text, Math.floor((PIECE_BYTES * text.length) / Buffer.byteLength(text))) : [];

/** The title alone, since it often is the question that the text answers, and each part of the text under it. */
export function piecesOf({ title, text }: Pick<RecordContent, 'title' | 'text'>): Piece[] {
  const [heading = ''] = cutText(title, TITLE_CHARS);
  const parts = passagesOf(text).flatMap((whole, passage) =>
    cutToSize(whole)
      .filter((part) => part && part !== heading)
      .map((part) => ({ passage, text: heading ? `${heading}\n${part}` : part })),
  );
  return heading ? [{ passage: 0, text: heading }, ...parts] : parts;
}
