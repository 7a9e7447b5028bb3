import { unwrap } from '@wakil/client';
import { Checkpoint, readShape } from '@wakil/contracts';
import { parseJson } from '@wakil/json';
import { connect } from '../cli/api';
import { CommandError, EXIT } from '../cli/exit';
import { count, type Options, print, whileWaiting } from '../cli/output';
import { readText } from '../files/text';

async function readCheckpoints(file: string): Promise<Checkpoint[]> {
  const checkpoints = (await readText(file)).split('\n').flatMap((line, index) => {
    try {
      return line.trim() ? readShape(Checkpoint, parseJson(line.trim())) : [];
    } catch (error) {
      throw new CommandError(
        `${file}:${index + 1}: not a line from \`wakil audit checkpoint\`: ${(error as Error).message}`,
        'usage',
      );
    }
  });
  // An emptied file must not pass for checkpoints that hold.
  if (!checkpoints.length) throw new CommandError(`${file} holds no checkpoint.`, 'usage');
  return checkpoints;
}

export async function checkpoint(options: Options): Promise<void> {
  print({ json: true }, await unwrap(connect(options).GET('/v1/audit/checkpoint')), []);
}

export async function verify(options: Options & { checkpoints?: string }): Promise<void> {
  const checkpoints = options.checkpoints === undefined ? [] : await readCheckpoints(options.checkpoints);
  const verifying = unwrap(connect(options).POST('/v1/audit/verify', { body: { checkpoints } }));
  const verification = await whileWaiting('Verifying the log', verifying);
  const { intact, entries, trimmed, findings } = verification;
  if (!intact) process.exitCode = EXIT.failed;
  print(options, verification, [
    ...findings.map(({ kind, message }) => `${kind}: ${message}`),
    `The log is ${intact ? 'intact' : 'NOT intact'}: checked ${count(entries, 'entry', 'entries')} and ${count(checkpoints.length, 'checkpoint')}` +
      (trimmed ? `; retention has removed ${trimmed} before them.` : '.'),
  ]);
}
