import { parseJson, stringifyJson } from '@wakil/json';
import { readSettings } from '@wakil/settings';
import { importActions } from '../import-actions';

/** The reply as a caller reads it. */
export async function importText(
  format: 'openapi' | 'curl',
  text: string,
  baseUrl?: string,
  env = {},
  clientId?: string,
): Promise<any> {
  return parseJson(
    stringifyJson(await importActions({ format, text, baseUrl, clientId }, readSettings(env))),
  );
}
