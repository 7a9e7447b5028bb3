import { stringifyJson } from '@wakil/json';

export interface Options {
  json?: boolean;
  url?: string;
}

const QUIET_MS = 3000;

// An API's reply or a record may hold what a terminal would obey. Escaped so, JSON keeps its meaning.
const inert = (text: string) =>
  text.replace(/(?![\n\t])\p{Cc}/gu, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);

let progressAt = performance.now();
let isShowing = false;

function write(stream: NodeJS.WriteStream, text: string): void {
  if (isShowing) process.stderr.write('\r\x1b[K');
  isShowing = false;
  if (text) stream.write(`${inert(text)}\n`);
}

/** A command's result, on standard output: one line of JSON, or lines for people. */
export function print({ json }: Options, value: unknown, lines: string | string[]): void {
  write(process.stdout, json ? stringifyJson(value) : [lines].flat().join('\n'));
}

export const remark = (text: string): void => write(process.stderr, text);

/** On a terminal it rewrites one line. In a log it adds one now and then. */
export function progress(text: string): void {
  const { isTTY, columns } = process.stderr;
  if (performance.now() - progressAt < (isTTY ? 100 : QUIET_MS)) return;
  progressAt = performance.now();
  isShowing = isTTY;
  process.stderr.write(isTTY ? `\r\x1b[K${inert(text).slice(0, (columns || 80) - 1)}` : `${inert(text)}\n`);
}

/** For work that reports nothing of its own. */
export function whileWaiting<T>(text: string, work: Promise<T>): Promise<T> {
  const started = Date.now();
  const timer = setInterval(() => progress(`${text} (${Math.round((Date.now() - started) / 1000)} s)`), 1000);
  return work.finally(() => clearInterval(timer));
}

export const count = (number: number, one: string, many = `${one}s`): string =>
  `${number.toLocaleString('en')} ${number === 1 ? one : many}`;
