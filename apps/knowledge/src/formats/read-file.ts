// Each reader is loaded only when its kind of file comes.
import { stringifyJson } from '@wakil/json';
import { because } from '@wakil/phrases';
import { gunzipSync } from 'node:zlib';
import { kindOf } from './kind-of';
import { type Contents, type Job, type Reading, Unreadable } from './reading';
import { textOf } from './text-of';

const unsupported = (kind: string) => new Unreadable(because('file.unsupported', { kind }));

/** A library's own message may quote the file, and means little to its owner. */
const orDamaged = (kind: string, read: () => Promise<Contents>) =>
  read().catch((error: unknown) => {
    throw error instanceof Unreadable ? error : new Unreadable(because('file.damaged', { kind }));
  });

function readBinary(job: Job): Promise<Contents> {
  const { body, name } = job;
  const start = body.toString('latin1', 0, 2048);
  const isZip = start.startsWith('PK');
  // Both kinds of Office file hold the names of their parts as they are. They are sought as bytes, since Node's
  // search for a UTF-16 text may never end in a buffer that starts at an odd address.
  const has = (part: string) => body.includes(Buffer.from(part, isZip ? 'latin1' : 'utf16le'));
  if (start.includes('%PDF-') && !isZip)
    return orDamaged('PDF', async () => (await import('./pdf')).readPdf(job));
  if (start.startsWith('\x1f\x8b'))
    return orDamaged('gzip file', async () => {
      const plain = { ...job, body: gunzipSync(body), name: name.replace(/\.gz$/i, ''), contentType: '' };
      const isXml = /^\W*</.test(plain.body.toString('latin1', 0, 100));
      return contentsOf({ ...plain, kind: kindOf(plain.body, '', plain.name) ?? (isXml ? 'xml' : 'json') });
    });
  if (isZip && has('word/document'))
    return orDamaged('Word file', async () => (await import('./word')).readWord(job));
  if (has('EncryptedPackage')) throw new Unreadable(because('file.locked'));
  if (has('WordDocument')) throw unsupported('.doc');
  if (isZip ? has('xl/workbook') || has('opendocument.spreadsheet') : has('Workbook'))
    return orDamaged('spreadsheet', async () => (await import('./spreadsheet')).readSpreadsheet(job));
  if (isZip && /\.(docx|xlsx|ods)$/i.test(name))
    throw new Unreadable(because('file.damaged', { kind: 'file' }));
  const extension = /\.\w{1,5}$/.exec(name)?.[0];
  throw unsupported(extension ?? (job.contentType || 'unknown'));
}

async function contentsOf(job: Job): Promise<Contents> {
  if (job.kind === 'binary') return readBinary(job);
  const text = textOf(job);
  switch (job.kind) {
    case 'json':
    case 'lines':
      return (await import('./json')).readJson(text, job);
    case 'xml':
    case 'feed':
      return (await import('./feed')).readXml(text, job);
    case 'csv':
      return (await import('./csv')).readCsv(text, job);
    case 'markdown':
      return (await import('./markdown')).readMarkdown(text, job);
    case 'html':
      return (await import('./web-page')).readWebPage(text, job);
    case 'text':
      return (await import('./plain-text')).readPlainText(text, job);
  }
}

export async function readFile(job: Job): Promise<Reading> {
  try {
    const { format, value, skipped } = await contentsOf(job);
    return { format, json: Buffer.from(stringifyJson(value)), skipped };
  } catch (error) {
    return {
      refusal: error instanceof Unreadable ? error.reason : because('file.damaged', { kind: 'file' }),
    };
  }
}
