import { unwrap } from '@wakil/client';
import { parse } from 'node:path';
import { connect } from '../cli/api';
import { CommandError } from '../cli/exit';
import { type Options, print, remark } from '../cli/output';
import { readText } from '../files/text';
import { yamlText } from '../files/yaml-text';

interface ImportOptions extends Options {
  format: 'openapi' | 'curl';
  baseUrl?: string;
  clientId?: string;
}

export async function importActions(file: string, options: ImportOptions): Promise<void> {
  const { format, baseUrl, clientId } = options;
  const body = { format, baseUrl, clientId, text: await readText(file) };
  const imported = await unwrap(connect(options).POST('/v1/agents/import', { body }));
  const { actions, hosts, skipped, notes, secrets, oauth } = imported;
  for (const { operation, reason } of skipped) remark(`Skipped ${operation}: ${reason}`);
  for (const { operation, reason } of notes) remark(`${operation}: ${reason}`);
  for (const { name, kind, hosts: allowed, description } of secrets)
    remark(`Store the ${kind ? `${kind} ` : ''}secret ${name} for ${allowed.join(', ')}: ${description}`);
  if (!actions.length) throw new CommandError('No action could be imported.');
  const name = file === '-' ? 'Imported' : parse(file).name;
  print(
    options,
    imported,
    yamlText({ name, allowedHosts: hosts, ...(oauth && { context: { oauth } }), actions }).replace(/\n$/, ''),
  );
}
