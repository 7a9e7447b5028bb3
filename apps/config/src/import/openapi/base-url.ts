import type { Json } from '@wakil/json';
import { because, type Reason } from '@wakil/phrases';
import { Unimportable } from '../candidate';
import { type ImportScope, originFault } from '../servers';
import { type Description, listOf, objectOf, textOf } from './description';

export interface Base {
  url: string;
  /** What a server's URL has after its path, such as `api-version=2`. */
  query: string;
}

const MAX_SERVERS = 20;

function swaggerServer({ root }: Description, schemes: Json[]): Json {
  const scheme = schemes.length && !schemes.includes('https') ? 'http' : 'https';
  const path = textOf(root.basePath).replace(/^\/?/, '/');
  return {
    url: root.host ? `${scheme}://${textOf(root.host).replace(/^https?:\/\/|\/$/g, '')}${path}` : path,
  };
}

function withDefaults(url: string, variables: Json | undefined): string {
  return url.replace(/\{\{?([^{}]*)\}\}?/g, (text, name: string) => {
    const variable = objectOf(objectOf(variables)[name]);
    const fallback = variable.default ?? listOf(variable.enum)[0];
    return fallback === undefined ? text : textOf(fallback).slice(0, 200);
  });
}

function readServer(server: Json | undefined, { settings }: ImportScope) {
  const { url, variables } = objectOf(server);
  const written = withDefaults(textOf(url).slice(0, 2000).trim(), variables);
  const [, origin = '', rest = '', query = ''] =
    /^([^/]*\/\/[^/?#]*|[\w{}-]+\.[^/?#]*)?([^?#]*)\??([^#]*)/.exec(written) ?? [];
  // A variable at the start may stand for the origin.
  const path = rest.replace(/^\{+[^{}]*\}+|^\.(?=\/|$)/, '').replace(/^\/*/, '/');
  const parsed = URL.parse(origin.includes('://') ? origin : `https://${origin.replace(/^\/\//, '')}`);
  let fault: Reason | undefined;
  if (/[{}<>]/.test(origin + path + query) || written.startsWith('{'))
    fault = because('import.server_has_variables');
  else if (!parsed) fault = because('import.no_server');
  else fault = originFault(parsed, settings);
  return { origin: parsed?.origin ?? '', path, query, fault };
}

/** Where an operation's path starts. `holders` are the operation and its path item. */
export function baseUrlOf(description: Description, holders: Json[], scope: ImportScope): Base {
  const listed = (key: string) =>
    [...holders, description.root]
      .map((holder) => listOf(objectOf(holder)[key]))
      .find((list) => list.length) ?? [];
  const declared = description.isSwagger
    ? [swaggerServer(description, listed('schemes'))]
    : listed('servers');
  description.spend(Math.min(declared.length, MAX_SERVERS) * 5);
  const servers = declared.slice(0, MAX_SERVERS).map((server) => readServer(server, scope));
  const server = servers.find(({ fault }) => !fault) ?? readServer(declared[0], scope);
  const { baseUrl } = scope;
  if (!baseUrl && server.fault)
    throw new Unimportable(because('unimportable.needs_base_url', { cause: server.fault }));
  const { path, query } =
    baseUrl && baseUrl.pathname !== '/' ? { path: baseUrl.pathname, query: '' } : server;
  if (/[{}<>]/.test(path + query)) throw new Unimportable(because('unimportable.path_variable'));
  return { url: (baseUrl?.origin ?? server.origin) + path.replace(/\/$/, ''), query };
}
