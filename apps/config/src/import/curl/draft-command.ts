import type { HttpRequest } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { type Draft, readMethod, Unimportable } from '../candidate';
import { type ImportScope, originFault } from '../servers';
import { basicOf, signingOf } from './authentication';
import { bodyOf } from './body';
import type { Credentials } from './credentials';
import { isGraphQlQuery } from './graphql';
import { headersOf } from './headers';
import type { Sent } from './options';
import { Templates } from './templates';
import { UNKNOWN_HOST } from './url';
import { pathOf, queryOf, variableNotes } from './variables';

export function draftCommand(sent: Sent, credentials: Credentials, scope: ImportScope): Draft {
  const { baseUrl, settings, secrets } = scope;
  const target = baseUrl ?? sent.url;
  const templates = new Templates(target.hostname, credentials);
  const header = (wanted: string) => sent.headers.find(([name]) => name.toLowerCase() === wanted)?.[1];
  const signed = signingOf(sent, target.hostname, secrets);
  const headers = headersOf(sent, templates, signed?.ownHeaders);
  const basic = sent.user ? basicOf(sent.user, templates) : undefined;

  const basePath = baseUrl?.pathname.replace(/\/$/, '') ?? '';
  const { pathname, search } = sent.url;
  const session = /;(jsessionid)=([^/;]+)/i.exec(pathname)?.[2];
  if (session) credentials.note(session, 'jsessionid', because('import_secret.session_id'));
  const path = (`${pathname}/`.startsWith(`${basePath}/`) ? '' : basePath) + pathOf(pathname, templates);
  const query = queryOf(search.slice(1), templates) || undefined;
  const body = sent.body && bodyOf(sent.body, header('content-type') ?? '', templates);

  const method = readMethod(sent.method);
  const fault =
    target.hostname === UNKNOWN_HOST ? because('import.server_has_variables') : originFault(target, settings);
  if (fault) throw new Unimportable(because('unimportable.needs_base_url', { cause: fault }));
  const request: HttpRequest = {
    method,
    url: target.origin + path,
    query,
    headers,
    body,
    sign: signed?.sign,
  };
  // As in curl, a signature or a header of the command's own takes the place of `-u`.
  if (!signed && !header('authorization')) request.basic = basic;
  if (isGraphQlQuery(request, templates.args)) request.readOnly = true;
  const plainValues = sent.headers.flatMap(([name, value]) =>
    headers[name]?.includes('{{secrets.') === false ? value : [],
  );
  const shownPath = path.replace(/\{\{args\.(.*?)\}\}/g, '{$1}').replace(/\{\{.*?\}\}/g, '…');
  return {
    name: `${method} ${shownPath}`.slice(0, 200),
    args: templates.args,
    request,
    notes: [...sent.notes, ...variableNotes(plainValues, sent.body), ...(signed?.notes ?? [])],
  };
}
