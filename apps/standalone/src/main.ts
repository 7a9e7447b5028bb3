#!/usr/bin/env node
// A command's code loads only when it runs, so that help is instant.
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { EXIT } from './cli/exit';

const require = createRequire(import.meta.url);

function number(text: string): number {
  if (!/^\d*\.?\d+$/.test(text)) throw new InvalidArgumentError('It must be a number.');
  return Number(text);
}
const several = (text: string, before: string[] = []) => [...before, ...text.split(',')];

const program = new Command('wakil')
  .description("Lets a company's AI agent act for a visitor, safely and on record")
  .version((require('#package') as { version: string }).version)
  .exitOverride()
  .addHelpText(
    'after',
    `
Commands that call the server take their key from WAKIL_KEY, or else WAKIL_ADMIN_KEY.
Exit codes: 0 done, 1 failed or refused, 2 wrong usage, 3 no server, 4 a run waits, 5 a write's outcome is unknown.`,
  );

let options = {};
program.hook('preAction', (_, action) => {
  options = action.opts();
});

const local = (name: string, description: string, parent = program) =>
  parent.command(name).description(description).option('--json', 'print the result as JSON');
const remote = (name: string, description: string, parent = program) =>
  local(name, description, parent).option(
    '--url <url>',
    'the server (default: WAKIL_URL, or http://127.0.0.1:3000)',
  );
const PATHS: [string, string, string[]] = [
  '[paths...]',
  'files, or folders with agents/, knowledge/ and tests/',
  ['.'],
];

const ENV = ['--env <name>', 'fill {{env.x}} from environments/<name>.yaml, or from this file'] as const;

/** A command's function, from a module that is not loaded yet. */
const from =
  <Name extends string>(load: () => Promise<Record<Name, (...args: never[]) => Promise<void>>>, name: Name) =>
  async (...args: unknown[]) =>
    (await load())[name](...(args as never[]));

program
  .command('serve')
  .description('run every service in this process; settings come from the environment')
  .action(from(() => import('./serve'), 'serve'));

program
  .command('demo')
  .description('serve a sample shop and bank, with their agents, the studio and the widget')
  .action(async () => {
    await import(pathToFileURL(require.resolve('#demo')).href);
  });

program
  .command('migrate')
  .description("update a cluster's schemas and create its topics, and start nothing")
  .action(from(() => import('./commands/migrate'), 'migrate'));

local('validate', 'check agents, sources and tests, with no server')
  .argument(...PATHS)
  .option(...ENV)
  .action(from(() => import('./commands/validate'), 'validate'));

remote('apply', 'save the sources and drafts that differ from their files')
  .argument(...PATHS)
  .option(...ENV)
  .option('--publish', 'also publish each agent that differs from its published version')
  .addOption(new Option('--dry-run', 'only say what would change').conflicts('publish'))
  .option('--no-wait', "do not wait for the sources' syncs")
  .action(from(() => import('./commands/apply'), 'apply'));

remote('export', "write the server's drafts and sources as YAML, with schemas for editors")
  .argument('[folder]', 'where to', '.')
  .option('--env <name>', 'compare the files that are there under this environment')
  .option('--agent <ids>', 'only these agents, and no sources', several)
  .option('--force', "replace files that differ from the server's")
  .action(from(() => import('./commands/export'), 'exportFiles'));

remote('import', 'print an agent made from an OpenAPI description or curl commands')
  .argument('<file>', '- is standard input')
  .addOption(
    new Option('--format <format>', 'what the file holds').choices(['openapi', 'curl']).default('openapi'),
  )
  .option('--base-url <url>', "in place of the description's server")
  .option('--client-id <id>', "log visitors in at the description's OAuth provider, as this client")
  .action(from(() => import('./commands/import'), 'importActions'));

remote('run', "run a published agent's action")
  .argument('<agent>')
  .argument('<action>')
  .argument('[name=value...]', 'its arguments')
  .option('--args <file>', 'arguments as YAML or JSON; - is standard input')
  .option('--session <id>', "as this session's visitor")
  .option('-y, --yes', 'confirm without asking')
  .action(from(() => import('./commands/run'), 'run'));

remote('search', 'search knowledge')
  .argument('<words...>')
  .option('--source <ids>', 'only in these sources', several)
  .option('--top <count>', 'how many hits (default: 5)', number)
  .option('--min-score <score>', 'from 0 to 1', number)
  .action(from(() => import('./commands/search'), 'search'));

remote('sync', 'sync sources now')
  .argument('[ids...]', 'all unless given')
  .option('--accept', 'let a held sync shrink its source')
  .option('--no-wait', 'only start them')
  .action(from(() => import('./commands/sync'), 'sync'));

remote('logs', "print the log's latest entries; with --json, one a line")
  .option('--agent <id>')
  .option('--session <id>')
  .option('--type <type>', 'such as wakil.run.error or wakil.config.*')
  .option('--from <time>', 'such as 2027-01-31T09:00:00Z')
  .option('--to <time>')
  .option('-n, --limit <count>', 'how many', number, 50)
  .addOption(new Option('-f, --follow', 'go on printing new ones').conflicts(['from', 'to']))
  .addOption(
    new Option('--export <format>', 'all that match, as a file')
      .choices(['jsonl', 'csv'])
      .conflicts(['follow', 'limit']),
  )
  .action(from(() => import('./commands/logs'), 'logs'));

remote('test', 'replay conversations against drafts, with mocks')
  .argument(...PATHS)
  .option(...ENV)
  .option('--publish', 'publish the tested drafts if all pass')
  .action(from(() => import('./commands/test'), 'test'));

remote('backup', 'copy all data to a file: from DATABASE_URL, the data folder, or the server that holds it')
  .argument('<file>')
  .option('--force', 'replace the file')
  .action(from(() => import('./commands/backup'), 'backup'));

local('restore', 'load a backup into DATABASE_URL or the data folder, with Wakil stopped')
  .argument('<file>')
  .option('--replace', 'delete the data that is there')
  .action(from(() => import('./commands/restore'), 'restore'));

const audit = program.command('audit').description('prove that the log is as it was written');

remote('checkpoint', 'print a signed checkpoint, to add to a file that is kept elsewhere', audit).action(
  from(() => import('./commands/audit'), 'checkpoint'),
);

remote('verify', 'find edited, removed and reordered entries', audit)
  .option('--checkpoints <file>', 'lines from `wakil audit checkpoint`')
  .action(from(() => import('./commands/audit'), 'verify'));

// As when `head` has read enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  if (!['serve', 'demo'].includes(program.args[0] ?? '')) process.exit();
});

await program.parseAsync().catch(async (error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode && EXIT.usage;
  else (await import('./cli/failure')).reportFailure(options, error);
});
