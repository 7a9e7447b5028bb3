import { stringifyJson } from '@wakil/json';
import { because } from '@wakil/phrases';
import { type Candidate, type Draft, refusal, Unimportable } from '../candidate';
import type { ImportScope } from '../servers';
import { Credentials } from './credentials';
import { draftCommand } from './draft-command';
import { readOptions } from './options';
import { type Command, readCommands, SHELL_VARIABLE } from './shell';

const MAX_CHARACTERS = 1_000_000;
const MAX_COMMANDS = 1000;

function draft({ words, variables }: Command, credentials: Credentials, scope: ImportScope): Draft {
  const redirection = words.findIndex((word) => /^\d?>/.test(word));
  const args = words.slice(1, redirection < 0 ? undefined : redirection);
  const drafted = draftCommand(readOptions(args, variables), credentials, scope);
  const kept = stringifyJson(drafted).replace(/%(24|7B|3A)/g, decodeURIComponent);
  // One that stood for a credential or a part of the URL is a placeholder by now. Any other would be sent as its name.
  const left = new Set(variables.length ? kept.match(SHELL_VARIABLE) : []);
  if (variables.some((variable) => left.has(variable)))
    throw new Unimportable(because('unimportable.shell_variable'));
  return drafted;
}

function attempt(read: () => Draft): Draft | Unimportable {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unimportable) return error;
    throw error;
  }
}

export function curlCandidates(text: string, scope: ImportScope): Candidate[] {
  if (text.length > MAX_CHARACTERS)
    throw refusal('text', because('import.curl_too_long', { limit: MAX_CHARACTERS }));
  const commands: Command[] = [];
  for (const command of readCommands(text)) {
    const [program = ''] = command.words;
    if (/^(.*[/\\])?curl(\.exe)?$/i.test(program)) commands.push(command);
    else if (/^(--?[a-z]|https?:)/i.test(program))
      throw refusal('text', because('import.curl_broken_line', { command: commands.length }));
  }
  if (commands.length > MAX_COMMANDS)
    throw refusal('text', because('import.too_many_commands', { limit: MAX_COMMANDS }));

  // The first reading only finds the credentials, since one may stand earlier under a harmless name.
  const credentials = new Credentials(scope.secrets);
  for (const command of commands) attempt(() => draft(command, credentials, scope));
  if (!credentials.trace()) throw refusal('text', because('import.too_many_credentials'));
  return commands.map((command, index) => {
    const result = attempt(() => draft(command, credentials, scope));
    const operation = `command ${index + 1}`;
    return {
      operation,
      title: result instanceof Unimportable ? operation : result.name,
      draft() {
        if (result instanceof Unimportable) throw result;
        return result;
      },
    };
  });
}
