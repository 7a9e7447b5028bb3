import type { Named } from '../wording';

export const FILE_FAULTS = {
  'file.unsupported': ({ kind }: { kind: string }) =>
    `the file's kind (${kind}) cannot be read; save it as PDF, .docx, .xlsx, CSV or text`,
  'file.damaged': ({ kind }: { kind: string }) => `the ${kind} is damaged or cut short; save it again`,
  'file.locked': 'the file has a password; save it without one',
  'file.scanned':
    'the PDF is a scan, with pictures of text and no text; run text recognition (OCR) on it first',
  'file.scanned_page': 'it is a picture with no text',
  'file.garbled': "the PDF's fonts do not say which letters they show; export it again from its original",
  'file.web_page':
    'a web page came in place of the file; use the address that downloads it, and check that it needs no login',
  'file.no_text': 'the file has no text',
  'file.not_utf8': 'the text is not UTF-8, and does not name its charset',
  'file.no_rows': 'the table has no rows under a row of column names',
  'file.bad_quote': ({ row }: { row: number }) => `a quote in row ${row} is never closed`,
  'file.extra_cells': ({ row }: { row: number }) =>
    `row ${row} has a cell under no column name; name that column, or put quotes around a text that holds the separator`,
  'file.formula_unsaved': ({ cell }: { cell: string }) =>
    `the formula in ${cell} has no value; open the file in a spreadsheet program and save it`,
  'file.several_sheets': ({ names }: { names: readonly string[] }, named: Named) =>
    `the sheets have different columns (${names.join(', ')}); choose one with ${named('records.path')}, or all with $.*`,
  'file.bad_line': ({ line }: { line: number }) => `line ${line} is not JSON`,
  'file.too_slow': ({ ms }: { ms: number }) =>
    `the file was not read within ${ms} ms (WAKIL_READ_FILE_MS); divide it`,
  'file.too_heavy': ({ megabytes }: { megabytes: number }) =>
    `reading the file takes more than ${megabytes} MB of memory (WAKIL_READ_FILE_BYTES); divide it`,
  'file.empty': 'The file is empty.',
  'file.not_uploaded': 'no file with this hash is stored; upload it to /v1/knowledge/files first',
  'file.none': 'This source has no uploaded file.',
  'file.or_request': (_: object, named: Named) => `give either ${named('request')} or ${named('file')}`,
  'file.not_used': 'is not used with a file; remove it',
  'file.bad_link': 'must be an http or https address',
};
