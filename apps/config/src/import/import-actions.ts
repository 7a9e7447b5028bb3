import {
  HttpAction,
  type Imported,
  type ImportRemark,
  type ImportRequest,
  OAUTH_FIELDS,
  Problem,
  readShape,
} from '@wakil/contracts';
import { checkCall } from '@wakil/http-call';
import { stringifyJson } from '@wakil/json';
import { because, quoted, type Reason, wordReason } from '@wakil/phrases';
import type { Settings } from '@wakil/settings';
import { setImmediate } from 'node:timers/promises';
import { refusal, Unimportable } from './candidate';
import { curlCandidates } from './curl/commands';
import { actionIds } from './ids';
import { openApiCandidates } from './openapi/operations';
import { VisitorLogin } from './openapi/visitor-login';
import { SecretNames } from './secret-names';
import { type ImportScope, readBaseUrl } from './servers';

/** Of the agent size limit. The rest is left for the agent's other settings. */
const ROOM = 0.9;
const MAX_REMARK_CHARACTERS = 1000;

/** Checks an action as saving and publishing will, with its host allowed and its secrets stored. */
function checkPublishable(action: HttpAction, host: string, { settings, contextFields }: ImportScope): void {
  readShape(HttpAction, action);
  const scope = { contextFields, allowedHosts: [host], secretHosts: () => [host], settings };
  const faults = checkCall(action, scope);
  if (faults.length) throw Problem.of('invalid_definition', faults);
}

/** A fault may quote much of its description. Then only the start of its text is given. */
function remark(operation: string, cause: Reason): ImportRemark {
  const whole = wordReason(cause);
  const reason = whole.slice(0, MAX_REMARK_CHARACTERS);
  return { operation, reason, cause: reason === whole ? cause : quoted(reason) };
}

/** Without what an editor or a manual's code fence adds. Line numbers stay as they were. */
const pasted = (text: string) =>
  text
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/^```\w*$/gm, '');

/** `taken` are the names of the secrets that there are already. */
export async function importActions(
  request: ImportRequest,
  settings: Settings,
  taken?: Set<string>,
): Promise<Imported> {
  // A command brings a credential of its own. A description only says which kind its API takes.
  const secrets = new SecretNames(request.format === 'curl' ? taken : undefined);
  const baseUrl = readBaseUrl(request.baseUrl, settings);
  const text = pasted(request.text);
  let room = settings.limits.agentBytes * ROOM;
  const read = request.format === 'curl' ? curlCandidates : openApiCandidates;
  const schemeNotes = new Map<string, Reason>();
  const login =
    request.clientId && request.format === 'openapi' ? new VisitorLogin(request.clientId) : undefined;
  const scope = {
    settings,
    secrets,
    baseUrl,
    room,
    schemeNotes,
    login,
    contextFields: login ? OAUTH_FIELDS : [],
  };
  const candidates = read(text, scope);
  if (!candidates.length) throw refusal('text', because('import.nothing_found'));

  const imported: Imported = { actions: [], skipped: [], notes: [], hosts: [], secrets: [] };
  const hosts = new Set<string>();
  for (const [candidate, id] of actionIds(candidates)) {
    const { operation } = candidate;
    // In standalone, visitors' runs share this thread.
    await setImmediate();
    try {
      const full = because('unimportable.agent_full');
      if (room < 0) throw new Unimportable(full);
      const { notes = [], ...draft } = candidate.draft();
      const action: HttpAction = { id, type: 'http', ...draft };
      const host = URL.parse(action.request.url)?.hostname ?? '';
      checkPublishable(action, host, scope);
      room -= Buffer.byteLength(stringifyJson(action));
      if (room < 0) throw new Unimportable(full);
      hosts.add(host);
      imported.actions.push(action);
      imported.notes.push(...notes.map((cause) => remark(operation, cause)));
    } catch (error) {
      if (!(error instanceof Unimportable || error instanceof Problem)) throw error;
      imported.skipped.push(remark(operation, error.reason));
    }
  }
  for (const [operation, cause] of schemeNotes) imported.notes.push(remark(operation, cause));
  const oauth = login?.setting;
  if (oauth) hosts.add(new URL(oauth.tokenUrl ?? oauth.issuer ?? '').hostname);
  return {
    ...imported,
    oauth,
    hosts: [...hosts],
    secrets: secrets.usedBy(imported.actions, request.withValues),
  };
}
