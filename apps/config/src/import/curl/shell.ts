import { because } from '@wakil/phrases';
import { refusal } from '../candidate';
import { type Dialect, passagesOf } from './dialects';
import { withPlainDashes } from './option-names';
import { quotedAt } from './quotes';

export interface Command {
  words: string[];
  /** What a shell would have expanded, like `$TOKEN`. */
  variables: string[];
}

export const SHELL_VARIABLE =
  /\$\{?env:\w+|\$[{(]?[A-Za-z_]\w*|%(?![\dA-F]{2}%)[A-Z_][A-Z\d_]+%(?![\dA-F]{2})/g;

const BLANK = String.raw`[^\S\n]`;
const CURLY = '‘’‚＇“”„＂';
const INVISIBLE = String.raw`\u200b-\u200f\u2060\u00ad`;
/** A caret or a backtick that ends a line. */
const WINDOWS_CONTINUATION = String.raw`[\^\x60]${BLANK}*\n`;
/** A word processor may put empty lines before the next option. */
const SPACED_CONTINUATION = String.raw`[\\^\x60]${BLANK}*\n\s*(?=[-–—])`;
/** The mark stays where a chat or a form has lost the line breaks. */
const FLATTENED_CONTINUATION = String.raw`(?<!\S)[\\^\x60](?=\s)${BLANK}*\n?`;

const PIECE = new RegExp(
  [
    `(?<space>${BLANK}+|${SPACED_CONTINUATION}|${WINDOWS_CONTINUATION}|${FLATTENED_CONTINUATION})`,
    // bash's own continuation may stand inside a word.
    String.raw`(?<skip>\\${BLANK}*\n|(?<!\S)(?:#[^\n]*|--%)|[${INVISIBLE}]+)`,
    String.raw`(?<end>\n|;|\|+|&+(?=\s|$))`,
    // Inside a word, a curly quote is an apostrophe.
    String.raw`(?<quote>\$?'|"|(?<=^|[\s=]|\s[-–—]\w)[${CURLY}])`,
    String.raw`(?<escape>[\\\x60].)`,
    String.raw`(?:\$\{?env:|\$\{?)?[^\s'"\\;|&$^\x60${CURLY}${INVISIBLE}]+|.`,
  ].join('|'),
  'sy',
);
const ESCAPE: Record<Dialect, RegExp> = { bash: /^\\/, cmd: /^\\["']/, powershell: /^(`|\\["'])/ };

const variablesIn = (text: string) => text.replace(/[\\`]\$|\\\\/g, ' ').match(SHELL_VARIABLE) ?? [];

/** The commands, or the line of a quote that is never closed. */
function scan(text: string): Command[] | number {
  const passages = passagesOf(text);
  const script = `${passages.map((passage) => passage.text).join('')}\n`;
  const commands: Command[] = [];
  let command: Command = { words: [], variables: [] };
  let word: string | undefined;
  let [index, passageEnd, next] = [0, 0, 0];
  let dialect: Dialect = 'bash';
  while (index < script.length) {
    for (let passage; index >= passageEnd && (passage = passages[next++]); passageEnd += passage.text.length)
      ({ dialect } = passage);
    PIECE.lastIndex = index;
    const { 0: piece = '', groups = {} } = PIECE.exec(script) ?? {};
    const quoted = groups.quote ? quotedAt(script, index, dialect) : undefined;
    if (groups.quote && !quoted) return script.slice(0, index).split('\n').length;
    index += (quoted?.written ?? piece).length;
    if (groups.end ?? groups.space) {
      if (word !== undefined) command.words.push(word);
      word = undefined;
      if (!groups.end || !command.words.length) continue;
      commands.push(command);
      command = { words: [], variables: [] };
    } else if (quoted) {
      if (quoted.expands)
        for (const variable of variablesIn(quoted.written)) command.variables.push(variable);
      word = (word ?? '') + quoted.value;
    } else if (groups.escape) {
      word = (word ?? '') + (ESCAPE[dialect].test(piece) ? piece.slice(1) : piece);
    } else if (!groups.skip) {
      for (const variable of variablesIn(piece)) command.variables.push(variable);
      word = word === undefined ? withPlainDashes(piece) : word + piece;
    }
  }
  return commands;
}

/** Splits a script for bash, cmd or PowerShell into commands and their words. Nothing is run or expanded. */
export function readCommands(text: string): Command[] {
  const commands = scan(text);
  if (typeof commands !== 'number') return commands;
  // A word processor may have turned only the closing quote.
  const second = scan(text.replace(/[‘’](?=\s|$)/g, "'").replace(/[“”](?=\s|$)/g, '"'));
  if (typeof second !== 'number') return second;
  throw refusal('text', because('import.curl_open_quote', { line: commands }));
}
