import { because } from '@wakil/phrases';
import { isUtf8 } from 'node:buffer';
import { split } from 'shlex';
import { refusal } from '../candidate';

export interface Command {
  words: string[];
  /** What a shell would have expanded, like `$TOKEN`. */
  variables: string[];
}

const IS_CMD = /^[ \t]*curl\S* (-\S+ ([A-Z]+ )?){0,9}\^"|^[ \t]*(curl|-)[^'\n]* \^$|^[ \t]*curl\.exe "/m;
const CARET = /\^\n(\n)?|\^(.)|"[^"\n]*"/g;

const BREAK = String.raw`(?<end>\n|;|\|+|&+(?=\s|$))|(?<space>[^\S\n]+)`;
const BASH = new RegExp(
  String.raw`(?<skip>\\[ \t]*\n|(?<=^|\s)#[^\n]*)|${BREAK}|\$'[^'\\]*(?:\\.[^'\\]*)*'|'[^']*'|"[^"\\]*(?:\\.[^"\\]*)*"|\\.|\$\{?\w+\}?|[^\s'"\\;|&$]+|.`,
  'gs',
);
const CMD = new RegExp(String.raw`${BREAK}|"[^"\\]*(?:(?:\\.|"")[^"\\]*)*"|[^\s"&|]+|.`, 'gs');

/** Bytes of UTF-8 to a shell, but Firefox and Safari write "é" as \xe9. */
function utf8Escapes(run: string): string {
  const bytes = Buffer.from(run.replaceAll('\\x', ''), 'hex');
  return run !== '\\\\' && isUtf8(bytes) ? bytes.toString() : run;
}

function unquote(piece: string, isCmd: boolean): string {
  if (isCmd && !piece.startsWith('"')) return piece;
  let quoted = piece;
  // What shlex, which knows neither cmd nor expansion, would leave as it is.
  if (isCmd) quoted = `"${piece.slice(1, -1).replace(/\\.|""/gs, (pair) => (pair === '""' ? '\\"' : pair))}"`;
  else if (piece.startsWith('"'))
    quoted = piece.replace(/\\(.)/gs, (pair, char: string) => ('$`'.includes(char) ? char : pair));
  else if (piece.startsWith("$'")) quoted = piece.replace(/\\\\|(?:\\x[89a-fA-F][\da-fA-F])+/g, utf8Escapes);
  return split(quoted).join('');
}

/** Splits a script for bash or Windows cmd into commands and their words. Nothing is run or expanded. */
export function readCommands(text: string): Command[] {
  const isCmd = IS_CMD.test(text);
  const script = isCmd
    ? text.replace(CARET, (all, line?: string, char?: string) =>
        all.startsWith('"') ? all : (line ?? char ?? ''),
      )
    : text;
  const commands: Command[] = [];
  let command: Command = { words: [], variables: [] };
  let word: string | undefined;
  for (const { 0: piece, groups = {}, index } of `${script}\n`.matchAll(isCmd ? CMD : BASH)) {
    if (groups.skip) continue;
    if (groups.end ?? groups.space) {
      if (word !== undefined) command.words.push(word);
      word = undefined;
      if (!groups.end || !command.words.length) continue;
      commands.push(command);
      command = { words: [], variables: [] };
    } else if (piece === '"' || (piece === "'" && !isCmd)) {
      throw refusal(
        'text',
        because('import.curl_open_quote', { line: script.slice(0, index).split('\n').length }),
      );
    } else {
      if (!isCmd && !/^\$?'/.test(piece))
        for (const [found] of piece.matchAll(/\\.|\$[{(]?[A-Za-z_]\w*/gs))
          if (found.startsWith('$')) command.variables.push(found);
      word = (word ?? '') + unquote(piece, isCmd);
    }
  }
  return commands;
}
