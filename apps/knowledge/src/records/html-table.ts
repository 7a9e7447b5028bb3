export interface Cell {
  text: string;
  /** A `th`, or a cell in `thead` or all in bold. */
  isHeading: boolean;
  columns: number;
  rows: number;
}

/** A name and a merged cell are written again for each row, so both are kept short. */
const MAX_REPEATED = 80;
const MAX_SPAN = 50;

const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim();

/** Writes a table's rows so that each cell has its column's name, since a passage may hold one row alone. */
export class HtmlTable {
  private names: string[] = [];
  private hasBody = false;
  /** By column: a cell from a row above that reaches further down. */
  private readonly reaching = new Map<number, Cell>();

  /** The row's text. A header has none. */
  add(cells: Cell[]): string {
    const row = this.placed(cells);
    if (!this.hasBody && this.isHeader(cells)) {
      const names = row.flatMap(({ text, columns }) => Array<string>(columns).fill(oneLine(text)));
      this.names = names.map((name, at) => [...new Set([this.names[at], name])].join(' ').trim());
      return '';
    }
    this.hasBody = true;
    let column = 0;
    const named = row.map(({ text, columns }) => {
      const name = row.length > 1 && [...new Set(this.names.slice(column, (column += columns)))].join(', ');
      return text && name ? `${name.slice(0, MAX_REPEATED)}: ${text}` : text;
    });
    const isPair = !this.names.length && row.length === 2 && row[0]?.isHeading && !/[:：]$/.test(row[0].text);
    return named.filter(Boolean).join(this.names.length ? '; ' : isPair ? ': ' : ' ');
  }

  /** A table that turned out to be a header alone. */
  get unused(): string {
    return this.hasBody ? '' : [...new Set(this.names)].join(' ');
  }

  private isHeader(cells: Cell[]): boolean {
    const filled = cells.filter(({ text }) => text);
    if (cells.length < 2 || !filled.length || cells.some(({ text }) => text.length > MAX_REPEATED))
      return false;
    // Word marks no header unless it is told to.
    const looksSo = !this.names.length && filled.length >= 3 && filled.every(({ text }) => !/\d/.test(text));
    return looksSo || filled.every(({ isHeading }) => isHeading);
  }

  private placed(cells: Cell[]): Cell[] {
    const row: Cell[] = [];
    let [column, next] = [0, 0];
    for (let cell; (cell = this.reaching.get(column) ?? cells[next++]);) {
      const columns = Math.min(cell.columns, MAX_SPAN);
      const rows = Math.min(cell.rows, MAX_SPAN) - 1;
      row.push({ ...cell, columns });
      if (rows > 0) this.reaching.set(column, { ...cell, rows, text: cell.text.slice(0, MAX_REPEATED) });
      else this.reaching.delete(column);
      column += columns;
    }
    return row;
  }
}
