// Reads a workbook together with what it hides. The library reports that only for `.xlsx`.
import { Parser } from 'htmlparser2';
import { read, readOds, type Sheet } from 'hucre';
import JSZip from 'jszip';

/** The first and the last index. */
type Span = [number, number];

interface Hidden {
  isWhole: boolean;
  rows: Span[];
  columns: Span[];
}

const OPTIONS = { readStyles: true };
/** The ids of an `.xls` file's records, as [MS-XLS] has them. */
const XLS = { end: 0x0a, columns: 0x7d, sheet: 0x85, row: 0x208 };
/** The library skips the rows inside these: a header that is printed on each page, and rows that are grouped. */
const ROW_WRAPPERS = /<\/?table:table-(header-rows|rows|row-group)(\s[^>]*)?>/g;

function* xlsRecords(stream: Buffer, from: number): Generator<[number, Buffer]> {
  for (let at = from; at + 4 <= stream.length && stream.readUInt16LE(at) !== XLS.end;) {
    const end = at + 4 + stream.readUInt16LE(at + 2);
    yield [stream.readUInt16LE(at), stream.subarray(at + 4, end)];
    at = end;
  }
}

async function hiddenInXls(body: Buffer): Promise<Hidden[]> {
  // The library does not export its reader of the file's container.
  const { readCfb } = (await import(new URL('xlsx/crypto/cfb.mjs', import.meta.resolve('hucre')).href)) as {
    readCfb: (data: Uint8Array) => Map<string, Uint8Array>;
  };
  const stream = Buffer.from(readCfb(body).get('Workbook') ?? []);
  const sheets = [...xlsRecords(stream, 0)].filter(([id]) => id === XLS.sheet);
  return sheets.map(([, sheet]) => {
    const hidden: Hidden = { isWhole: !!(sheet.readUInt8(4) & 3), rows: [], columns: [] };
    for (const [id, data] of xlsRecords(stream, sheet.readUInt32LE(0))) {
      const word = (at: number) => data.readUInt16LE(at);
      if (id === XLS.row && word(12) & 0x20) hidden.rows.push([word(0), word(0)]);
      if (id === XLS.columns && word(8) & 1) hidden.columns.push([word(0), word(2)]);
    }
    return hidden;
  });
}

function hiddenInOds(xml: string): Hidden[] {
  const sheets: Hidden[] = [];
  const hidingStyles = new Set<string | undefined>();
  let style: string | undefined;
  let next = { rows: 0, columns: 0 };
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        if (tag === 'style:style') style = attributes['style:name'];
        if (tag === 'style:table-properties' && attributes['table:display'] === 'false')
          hidingStyles.add(style);
        if (tag === 'table:table') {
          sheets.push({ isWhole: hidingStyles.has(attributes['table:style-name']), rows: [], columns: [] });
          next = { rows: 0, columns: 0 };
        }
        if (tag !== 'table:table-row' && tag !== 'table:table-column') return;
        const axis = tag === 'table:table-row' ? 'rows' : 'columns';
        const first = next[axis];
        next[axis] += Number(attributes[`table:number-${axis}-repeated`] ?? 1);
        if ((attributes['table:visibility'] ?? 'visible') !== 'visible')
          sheets.at(-1)?.[axis].push([first, next[axis] - 1]);
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
  return sheets;
}

/** The indexes below `count` that the spans hold. A span may reach to the sheet's millionth row. */
const indexesIn = (spans: Span[], count: number) =>
  spans.flatMap(([first, last]) =>
    Array.from({ length: Math.min(last + 1, count) - first }, (_, index) => first + index),
  );

function marked(sheet: Sheet, hidden?: Hidden): Sheet {
  if (!hidden) return sheet;
  const width = sheet.rows.reduce((widest, { length }) => Math.max(widest, length), 0);
  const columns = new Set(indexesIn(hidden.columns, width));
  return {
    ...sheet,
    hidden: hidden.isWhole,
    columns: Array.from({ length: width }, (_, column) => ({ hidden: columns.has(column) })),
    rowDefs: new Map(indexesIn(hidden.rows, sheet.rows.length).map((row) => [row, { hidden: true }])),
  };
}

async function sheetsOfOds(body: Buffer): Promise<Sheet[]> {
  const zip = await JSZip.loadAsync(body);
  const xml = ((await zip.file('content.xml')?.async('string')) ?? '').replace(ROW_WRAPPERS, '');
  const plain = await zip.file('content.xml', xml).generateAsync({ type: 'nodebuffer' });
  const hidden = hiddenInOds(xml);
  return (await readOds(plain, OPTIONS)).sheets.map((sheet, index) => marked(sheet, hidden[index]));
}

export async function sheetsOf(body: Buffer): Promise<Sheet[]> {
  const isZip = body.toString('latin1', 0, 2) === 'PK';
  if (isZip && !body.includes('xl/workbook')) return sheetsOfOds(body);
  const { sheets } = await read(body, OPTIONS);
  const hidden = isZip ? [] : await hiddenInXls(body);
  return sheets.map((sheet, index) => marked(sheet, hidden[index]));
}
