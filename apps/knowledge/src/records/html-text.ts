import { Tokenizer } from 'htmlparser2';
import { type Cell, HtmlTable } from './html-table';

const tags = (names: string) => new Set(names.split(' '));
const PARAGRAPHS = tags('p h1 h2 h3 h4 h5 h6 ul ol table pre blockquote dt dd figcaption caption');
const LINES = tags('div li tr article aside footer form header main nav section details summary address');
const CELLS = tags('td th');
const UNSEEN = tags('script style title template svg');

/** Ruby gives a word's reading, which would cut the word in two. Its closing tags may be left out. */
const READING_AIDS = tags('rt rp');

/** What is struck out no longer holds, and as plain text it would read as if it did. */
export const STRUCK = tags('s del strike');

const ignore = () => undefined;

/**
 * HTML as text, a piece at a time. It builds no tree, since parsers that do take quadratic time over tags that are
 * deeply nested or never closed.
 */
export class HtmlText {
  private readonly parts: string[] = [];
  /** What comes before the next word: line breaks, or else a space, and then a list item's mark. */
  private breaks = 0;
  private space = false;
  private mark = '';
  /** For each open list, the number of its last item. Undefined for one of bullets. */
  private readonly lists: (number | undefined)[] = [];
  private readonly depths = { unseen: 0, pre: 0, table: 0, bold: 0 };
  private isReadingAid = false;
  private isStruck = false;
  /** The outermost open table. `from` is where its open cell began, in `parts`. */
  private table?: {
    rows: HtmlTable;
    lines: string[];
    cells: Cell[];
    from?: number;
    isHead?: boolean;
    isBold?: boolean;
  };
  private attribute = '';
  private tag = '';
  private position = 0;
  private readonly tokenizer = new Tokenizer(
    {},
    {
      ontext: (start, end) => this.write(this.html.slice(start, end)),
      ontextentity: (code) => this.write(String.fromCodePoint(code)),
      onopentagname: (start, end) => this.pass((this.tag = this.nameAt(start, end)), 1),
      onclosetag: (start, end) => this.pass(this.nameAt(start, end), -1),
      onattribname: (start, end) => (this.attribute = CELLS.has(this.tag) ? this.nameAt(start, end) : ''),
      onattribdata: (start, end) => this.attribute && this.span(Number(this.html.slice(start, end))),
      onselfclosingtag: () => this.tag === 'svg' && this.pass('svg', -1),
      ...{ onattribentity: ignore, onattribend: ignore },
      ...{ oncdata: ignore, oncomment: ignore, ondeclaration: ignore, onprocessinginstruction: ignore },
      ...{ onopentagend: ignore, onend: ignore },
    },
  );

  constructor(private readonly html: string) {}

  /** Reads on, and says whether more is left. */
  read(chars: number): boolean {
    this.tokenizer.write(this.html.slice(this.position, (this.position += chars)));
    return this.position < this.html.length;
  }

  end(): string {
    this.tokenizer.end();
    this.endTable();
    return this.parts.join('');
  }

  /** Without the prefix that it may have in a feed. */
  private nameAt(start: number, end: number): string {
    const name = this.html.slice(start, end).toLowerCase();
    return name.slice(name.indexOf(':') + 1);
  }

  /** `step` is 1 for an opening tag and -1 for a closing one. */
  private pass(tag: string, step: 1 | -1): void {
    const { depths, lists } = this;
    if (UNSEEN.has(tag)) depths.unseen = Math.max(0, depths.unseen + step);
    if (depths.unseen) return;
    if (READING_AIDS.has(tag) || tag === 'ruby' || tag === 'rb')
      this.isReadingAid = step > 0 && READING_AIDS.has(tag);
    // One that is never closed ends with its paragraph.
    if (STRUCK.has(tag) || (step < 0 && (PARAGRAPHS.has(tag) || LINES.has(tag) || CELLS.has(tag))))
      this.isStruck = step > 0;
    if (tag === 'b' || tag === 'strong') depths.bold = Math.max(0, depths.bold + step);
    if (tag === 'table') depths.table = Math.max(0, depths.table + step);
    if (tag === 'table' && !depths.table) this.endTable();
    else if (depths.table === 1) this.passInTable(tag, step);
    if (tag === 'pre') depths.pre = Math.max(0, depths.pre + step);
    const isList = tag === 'ul' || tag === 'ol';
    if (isList && step < 0) lists.pop();
    if (tag === 'br') this.breaks = Math.min(2, this.breaks + 1);
    else if (CELLS.has(tag)) this.space = true;
    else if (LINES.has(tag) || (isList && lists.length)) this.breaks ||= 1;
    else if (PARAGRAPHS.has(tag)) this.breaks = 2;
    if (isList && step > 0) lists.push(tag === 'ol' ? 0 : undefined);
    if (tag !== 'li') return;
    const last = lists.at(-1);
    this.mark = step < 0 ? '' : last === undefined ? '- ' : `${(lists[lists.length - 1] = last + 1)}. `;
  }

  private passInTable(tag: string, step: 1 | -1): void {
    const table = (this.table ??= { rows: new HtmlTable(), lines: [], cells: [] });
    if (tag === 'thead' || tag === 'tbody') table.isHead = tag === 'thead' && step > 0;
    if (tag === 'tr') this.endRow();
    if (!CELLS.has(tag)) return;
    this.endCell();
    if (step < 0) return;
    table.cells.push({ text: '', isHeading: tag === 'th' || !!table.isHead, columns: 1, rows: 1 });
    [table.from, table.isBold] = [this.parts.length, true];
  }

  private span(count: number): void {
    const cell = this.depths.table === 1 && count >= 1 ? this.table?.cells.at(-1) : undefined;
    if (cell && this.attribute === 'colspan') cell.columns = Math.floor(count);
    if (cell && this.attribute === 'rowspan') cell.rows = Math.floor(count);
  }

  private endCell(): void {
    const { table } = this;
    const cell = table?.cells.at(-1);
    if (!cell || table?.from === undefined) return;
    cell.text = this.parts.splice(table.from).join('').trim();
    cell.isHeading ||= !!table.isBold;
    table.from = undefined;
  }

  private endRow(): void {
    this.endCell();
    const { table } = this;
    if (table?.cells.length) table.lines.push(table.rows.add(table.cells.splice(0)));
  }

  private endTable(): void {
    this.endRow();
    const text = this.table && [this.table.rows.unused, ...this.table.lines].filter(Boolean).join('\n');
    if (text) this.parts.push(`\n\n${text}`);
    this.table = undefined;
  }

  private write(text: string): void {
    if (this.depths.unseen || this.isReadingAid || this.isStruck) return;
    const spaced = this.depths.pre ? text : text.replaceAll('\u00ad', '').replace(/[ \t\r\n\f\u200b]+/g, ' ');
    const words = this.depths.pre ? text : spaced.replace(/^ | $/g, '');
    this.space ||= !spaced.startsWith(words) || !words;
    if (!words) return;
    if (this.table && !this.depths.bold) this.table.isBold = false;
    const gap = this.breaks ? '\n'.repeat(this.breaks) : this.space ? ' ' : '';
    this.parts.push(gap + this.mark + words);
    [this.breaks, this.space, this.mark] = [0, !spaced.endsWith(words), ''];
  }
}

export function htmlToText(html: string): string {
  const reader = new HtmlText(html);
  reader.read(html.length);
  return reader.end();
}
