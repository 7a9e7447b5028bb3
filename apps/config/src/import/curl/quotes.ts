import { isUtf8 } from 'node:buffer';
import { split } from 'shlex';
import type { Dialect } from './dialects';

export interface Quoted {
  /** With its quotes. */
  written: string;
  value: string;
  /** Whether a shell expands variables in it. */
  expands: boolean;
}

const BASH_SINGLE = /\$'[^'\\]*(?:\\.[^'\\]*)*'|'[^']*'/sy;
const SINGLE = { bash: BASH_SINGLE, cmd: BASH_SINGLE, powershell: /'[^']*(?:''[^']*)*'/y };
const DOUBLE = {
  bash: /"[^"\\]*(?:\\.[^"\\]*)*"/sy,
  cmd: /"[^"\\]*(?:(?:\\.|"")[^"\\]*)*"/sy,
  powershell: /"(?:\\`"|\\""(?=[^\s"])|[\\`].|""|[^"\\`])*"/sy,
};
const ESCAPES = {
  bash: /\\([\\"$`])|\\\n/g,
  cmd: /\\([\\"])|"(")|\^(\n)/g,
  powershell: /\\`(")|\\"(")(?=[^"]|"")|\\([\\"$])|"(")|`(.)/gs,
};
const CONTROLS: Record<string, string> = { '`n': '\n', '`r': '\r', '`t': '\t' };

/** JSON whose own quotes are doubled, as for cmd, or not escaped at all. */
const DOUBLED_JSON = /"[{[\s]{1,100}""\w/y;
const BARE_JSON = /"[{[\s]{1,100}"[\w-]{1,100}"\s*:.*?(?:[}\]]"(?=\s|$)|$)/sy;

// A word processor turns quotes either way, and those inside a body too. So the closing one is known by what follows it.
const COMMAND_END = String.raw`[^\S\n]*(?:$|[|;&\\^\x60]\s|\n(?!\s*[}\]]))`;
const NEXT_WORD = String.raw`\s+(?:[-‐-―−－]|['"‘’“”]?(?:https?:|curl\b|localhost|[\w-]+\.[\w.-]+\/))`;
const ARGUMENT_END = String.raw`(?=\u200b*(?:${COMMAND_END}|${NEXT_WORD}))`;
const curly = (marks: string) => new RegExp(`[${marks}].*?(?:(?<!\\\\)[${marks}]${ARGUMENT_END}|$)`, 'sy');
const [SINGLE_MARKS, DOUBLE_MARKS] = ["'‘’‚＇", '"“”„＂'];
const CURLY = { single: curly(SINGLE_MARKS), double: curly(DOUBLE_MARKS) };

/** Bytes of UTF-8 to a shell, but Firefox and Safari write "é" as \xe9. */
function utf8Escapes(run: string): string {
  const bytes = Buffer.from(run.replaceAll('\\x', ''), 'hex');
  return run !== '\\\\' && isUtf8(bytes) ? bytes.toString() : run;
}

function singleValue(written: string, dialect: Dialect): string {
  if (written.startsWith('$'))
    return split(written.replace(/\\\\|(?:\\x[89a-fA-F][\da-fA-F])+/g, utf8Escapes)).join('');
  return dialect === 'powershell' ? written.slice(1, -1).replaceAll("''", "'") : written.slice(1, -1);
}

const unescaped = (inner: string, dialect: Dialect) =>
  inner.replace(
    ESCAPES[dialect],
    (all, ...groups: unknown[]) =>
      CONTROLS[all] ?? groups.slice(0, -2).find((group) => typeof group === 'string') ?? '',
  );

/** The quoted text that starts at this place. Undefined if it is never closed. */
export function quotedAt(script: string, index: number, dialect: Dialect): Quoted | undefined {
  const read = (pattern: RegExp) => {
    pattern.lastIndex = index;
    return pattern.exec(script)?.[0];
  };
  const quoted = (written: string | undefined, expands: boolean, valueOf: (written: string) => string) =>
    written === undefined ? undefined : { written, expands, value: valueOf(written) };
  const mark = script.charAt(index);
  if (mark === "'" || mark === '$')
    return quoted(read(mark === '$' ? BASH_SINGLE : SINGLE[dialect]), false, (all) =>
      singleValue(all, dialect),
    );
  if (mark === '"') {
    const bare = read(BARE_JSON);
    if (bare) return quoted(bare.endsWith('"') ? bare : undefined, true, (all) => all.slice(1, -1));
    const style = dialect === 'bash' && read(DOUBLED_JSON) ? 'cmd' : dialect;
    return quoted(read(DOUBLE[style]), true, (all) => unescaped(all.slice(1, -1), style));
  }
  const isSingle = SINGLE_MARKS.includes(mark);
  const written = read(isSingle ? CURLY.single : CURLY.double) ?? '';
  if (written.length < 2 || !(isSingle ? SINGLE_MARKS : DOUBLE_MARKS).includes(written.slice(-1)))
    return undefined;
  const inner = written.slice(1, -1);
  const value = isSingle ? inner : unescaped(inner.replace(/\\[“”„]/g, '\\"'), 'bash');
  return { written, value, expands: !isSingle };
}
