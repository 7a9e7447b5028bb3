import { type Line, plainText, type Span, type Style, withRunsJoined } from '../text/lines';

const MARKS: Record<Style, string> = { code: '`', del: '~', em: '_', strong: '*' };

/** WhatsApp has no escapes. A mark that is only text, and might be read as a style, gives way to its look-alike. */
const LOOK_ALIKES: Record<string, string> = { '*': '∗', _: 'ˍ', '~': '∼', '`': 'ˋ' };

const ADDRESS_OR_MARK = /https?:\/\/\S+|[*_~`]/gi;
const isLetter = (character = '') => /[\p{L}\p{N}]/u.test(character);

/** The marks that go round a span, innermost first. Next to a letter WhatsApp would show them, so there are none. */
function marksOf({ text, styles }: Span, before = '', after = ''): string[] {
  const touchesWord =
    (isLetter(before.at(-1)) && !/^\s/.test(text)) || (isLetter(after[0]) && !/\s$/.test(text));
  if (touchesWord || !text.trim() || /https?:\/\//i.test(text)) return [];
  if (styles.includes('code')) return text.includes(MARKS.code) ? [] : [MARKS.code];
  return (['del', 'em', 'strong'] as const)
    .filter((style) => styles.includes(style))
    .map((style) => MARKS[style]);
}

function formatLine(given: Line): string {
  const line = withRunsJoined(given);
  const marks = line.map((span, at) => marksOf(span, line[at - 1]?.text, line[at + 1]?.text));
  const all = plainText([line]) + marks.flat().join('').repeat(2);
  const paired = Object.values(MARKS).filter((mark) => all.indexOf(mark) !== all.lastIndexOf(mark));
  const asText = (text: string) =>
    text.replace(ADDRESS_OR_MARK, (found, at: number) => {
      const isInWord = found !== MARKS.code && isLetter(text[at - 1]) && isLetter(text[at + 1]);
      return paired.includes(found) && !isInWord ? (LOOK_ALIKES[found] ?? found) : found;
    });
  return line
    .map(({ text }, at) => {
      const around = marks[at] ?? [];
      const inner = around.includes(MARKS.code) ? text.trim() : asText(text.trim());
      return text.replace(text.trim(), () => around.toReversed().join('') + inner + around.join(''));
    })
    .join('');
}

/** In WhatsApp's own marks: *bold*, _italic_, ~struck~ and `code`. */
export const formatted = (lines: Line[]): string => lines.map(formatLine).join('\n');
