// People paste commands for three shells, and mix their ways. So each dialect here takes all the others' line
// continuations and quotes, and they differ only where the same characters mean two things.
export type Dialect = 'bash' | 'cmd' | 'powershell';

/** A command, and what follows it up to the next. */
export interface Passage {
  dialect: Dialect;
  text: string;
}

const PROMPT =
  /^[^\S\n]*(?:[$%>❯] ?|(?:PS )?[A-Z]:\\[^\n>]{0,200}> ?|PS> ?|[\w.-]{1,50}@[^\n$]{1,200}\$ )(?=curl)/gim;
const COMMAND_START = /^(?=[^\S\n]*(?:& )?curl(?:\.exe)?\s)/im;

/** Browsers put a caret before each quote, so that cmd sees none. */
const CARET_QUOTES = /^\s*curl\S* (-\S+ ([A-Z]+ )?){0,9}\^"/i;
const CMD = /[\s"]\^[^\S\n]*$| \^"|^[^\S\n]*curl\.exe "|^[^'"\n]*\^&/im;
const POWERSHELL = /[\s'"’”]`[^\S\n]*$|[{[,:] ?\\?`"|\$\{?env:| --% /im;

/** What these hold tells nothing of the shell. A double-quoted text is matched so that its apostrophes are passed over. */
const SINGLE_QUOTED = /"[^"\n]*"|(?<=[\s=]\$?)'[^']*'/g;

const CARETS = /\^\n(\n)?|\^(.)/g;
const CARETS_OUTSIDE_QUOTES =
  /(?<=")\^\n(\n)(?=")|(?<![^\s"'’”])\^(?=\s)|\^(.)|"[^"\n]*"|(?<=\s)['‘“][^'‘’“”]*['’”]/g;

function passageOf(text: string): Passage {
  const withoutCarets = (pattern: RegExp) =>
    text.replace(pattern, (all, line?: string, char?: string) =>
      all === '^' || !all.startsWith('^') ? all : (line ?? char ?? ''),
    );
  if (CARET_QUOTES.test(text)) return { dialect: 'cmd', text: withoutCarets(CARETS) };
  const outside = text.replace(SINGLE_QUOTED, (all) => (all.startsWith('"') ? all : "''"));
  if (POWERSHELL.test(outside)) return { dialect: 'powershell', text };
  if (CMD.test(outside)) return { dialect: 'cmd', text: withoutCarets(CARETS_OUTSIDE_QUOTES) };
  return { dialect: /^\s*curl\.exe\s/i.test(text) ? 'powershell' : 'bash', text };
}

/** Without the prompts that come along from a terminal or a manual. */
export const passagesOf = (script: string): Passage[] =>
  script.replace(PROMPT, '').split(COMMAND_START).map(passageOf);
