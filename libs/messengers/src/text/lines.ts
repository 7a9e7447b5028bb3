// Text with styles, and with no layout but lines: all that a messenger can show.

export type Style = 'strong' | 'em' | 'del' | 'code';

export interface Span {
  text: string;
  styles: Style[];
}

export type Line = Span[];

export const span = (text: string, ...styles: Style[]): Span => ({ text, styles });

/** Without control characters and halves of characters, which a platform may refuse. */
export const cleaned = (text: string): string =>
  text
    .toWellFormed()
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]/gu, '');

export const oneLine = (text: string): string => cleaned(text).replace(/\s+/g, ' ').trim();

/** Neighbours of one style become one span. */
export function withRunsJoined(line: Line): Line {
  const joined: Line = [];
  for (const { text, styles } of line) {
    const last = joined.at(-1);
    if (last?.styles.join() === styles.join()) last.text += text;
    else joined.push({ text, styles });
  }
  return joined;
}

/** Breaks spans at their line breaks. */
export function linesOf(...spans: Span[]): Line[] {
  let line: Line = [];
  const lines = [line];
  for (const { text, styles } of withRunsJoined(spans)) {
    for (const [index, piece] of cleaned(text).split('\n').entries()) {
      if (index > 0) lines.push((line = []));
      if (piece) line.push({ text: piece, styles });
    }
  }
  return lines;
}

/** With an empty line between each two. */
export const paragraphs = (blocks: Line[][]): Line[] =>
  blocks.filter((block) => block.length > 0).flatMap((block, index) => (index > 0 ? [[], ...block] : block));

export const plainText = (lines: Line[]): string =>
  lines.map((line) => line.map(({ text }) => text).join('')).join('\n');
