import {
  type BasicAuth,
  type Fault,
  faultAt,
  type HttpRequest,
  type ModelChoice,
  type ModelSetting,
} from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { mediaKind } from '../bodies/media-kind';
import { decoded, type Syntax, toBase64 } from '../templates/decoded';
import type { NamedSpan } from './in-text';
import { CREDENTIAL_SHAPE } from './shapes';
import { replaceSpans } from './spans';
import { PLACEHOLDER, typedInHeader, typedInText } from './typed-in-field';

/** A credential that a builder typed as text. `path` is its field, and `label` what it was called there. */
export interface TypedCredential {
  path: string;
  label: string;
  value: string;
}

/** Gives the name of the secret that takes a credential's place. */
export type NameSecret = (credential: TypedCredential) => string;

const SHAPED = new RegExp(CREDENTIAL_SHAPE);
const USERINFO = /^(\s*[a-z]+:\/\/)([^/?#]+)@/i;

function userinfoOf(url: string): string | undefined {
  const written = USERINFO.exec(url)?.[2];
  const isTyped = written && !/^([^:]*:)?(\{\{.*\}\}|<.*>):?$/.test(written);
  return isTyped ? decoded(written.replaceAll('+', '%2B').replaceAll('&', '%26'), 'pairs') : undefined;
}

/** Some APIs take the key as the name, beside no password or a fixed word. */
function typedPartOf({ username, password = '' }: BasicAuth): keyof BasicAuth | undefined {
  if (PLACEHOLDER.test(password)) return undefined;
  if (!/^(x|api_token|x-oauth-basic)?$/i.test(password.trim())) return 'password';
  return username.trim() && !PLACEHOLDER.test(username) ? 'username' : undefined;
}

function syntaxOf({ headers = {} }: HttpRequest): Syntax {
  const type = Object.entries(headers).find(([name]) => /^content-type$/i.test(name))?.[1];
  const kind = mediaKind(type ?? 'application/json');
  return kind === 'json' || kind === 'xml'
    ? kind
    : kind === 'form' || kind === 'multipart'
      ? 'pairs'
      : 'text';
}

/** The request with a secret in place of each typed credential. It need not be sound, since a draft may be unfinished. */
export function withSecrets(request: HttpRequest, nameSecret: NameSecret): HttpRequest {
  const refer = (credential: TypedCredential) => `{{secrets.${nameSecret(credential)}}}`;
  const mend = (path: string, text: string, syntax: Syntax, spans: NamedSpan[] = typedInText(text, syntax)) =>
    replaceSpans(text, spans, (written, { name }) =>
      refer({ path, label: name, value: decoded(written, syntax) }),
    );

  const { url, query, headers, body } = request;
  const userinfo = userinfoOf(url);
  const mended = { ...request, url: mend('url', userinfo ? url.replace(USERINFO, '$1') : url, 'pairs') };
  if (query) mended.query = mend('query', query, 'pairs');
  if (body) mended.body = mend('body', body, syntaxOf(request));
  const pairs = Object.entries(headers ?? {}).map(([name, text]): [string, string] => [
    name,
    mend(`headers.${name}`, text, 'text', typedInHeader(name.trim(), text)),
  ]);
  if (userinfo) {
    const value = toBase64(userinfo.includes(':') ? userinfo : `${userinfo}:`);
    const basic = `Basic ${refer({ path: 'url', label: 'basic', value })}`;
    if (!request.basic && !pairs.some(([name]) => /^authorization$/i.test(name)))
      pairs.push(['Authorization', basic]);
  }
  const part = request.basic && typedPartOf(request.basic);
  if (request.basic && part) {
    const value = request.basic[part] ?? '';
    mended.basic = { ...request.basic, [part]: refer({ path: `basic.${part}`, label: part, value }) };
  }
  if (request.sign?.text)
    mended.sign = { ...request.sign, text: mend('sign.text', request.sign.text, 'text') };
  if (pairs.length) mended.headers = Object.fromEntries(pairs);
  return mended;
}

/** A model's URL takes no placeholder, so its credential becomes the model's key, unless it has one. */
function choiceWithSecret(given: ModelChoice, nameSecret: NameSecret): ModelChoice {
  const { secret: value = '' } = given;
  // The key itself, where its secret's name belongs.
  const model = SHAPED.test(value)
    ? { ...given, secret: nameSecret({ path: 'secret', label: 'key', value }) }
    : given;
  const { url = '' } = model;
  const names: string[] = [];
  const take = (value: string) => names.push(nameSecret({ path: 'url', label: 'key', value })) && '\0';
  const userinfo = userinfoOf(url);
  if (userinfo) take(/:(.+)/.exec(userinfo)?.[1] ?? userinfo.replace(/:$/, ''));
  const bare = userinfo ? url.replace(USERINFO, '$1') : url;
  const marked = replaceSpans(bare, typedInText(bare, 'pairs'), (written) =>
    String(take(decoded(written, 'pairs'))),
  );
  if (!names.length) return model;
  const [path = '', query = ''] = marked.split(/\?(.*)/s);
  const kept = query.split('&').filter((pair) => pair && !pair.includes('\0'));
  return {
    ...model,
    url: path.replaceAll('\0', '') + (kept.length ? `?${kept.join('&')}` : ''),
    secret: model.secret ?? names[0],
  };
}

export function modelWithSecret(given: ModelSetting, nameSecret: NameSecret): ModelSetting {
  const model = choiceWithSecret(given, nameSecret);
  if (!given.fallback) return model;
  const nameInFallback: NameSecret = (found) => nameSecret({ ...found, path: `fallback.${found.path}` });
  return { ...model, fallback: choiceWithSecret(given.fallback, nameInFallback) };
}

/** What `withSecrets` or `modelWithSecret` would move. */
export function typedIn<Part>(
  part: Part,
  mend: (part: Part, nameSecret: NameSecret) => Part,
): TypedCredential[] {
  const found: TypedCredential[] = [];
  mend(part, (credential) => String(found.push(credential)));
  return found;
}

/** One for each field. It never repeats the value. */
export const typedFaults = (found: TypedCredential[], reason = because('credential.typed')): Fault[] =>
  [...new Set(found.map(({ path }) => path))].map((path) => faultAt(path, reason));
