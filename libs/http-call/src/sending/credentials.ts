import type { StoredCookie } from '@wakil/contracts';
import { ExactNumber, isJsonObject, type Json, type JsonObject } from '@wakil/json';
import { sensitiveValues, type Values } from '@wakil/placeholders';
import { cookieCredentials } from '../cookies/stored-cookies';
import type { PreparedCall } from '../definition/prepare-call';
import { Masker } from '../masking/masker';

const CREDENTIAL_NAME =
  /token|secret|passw|credential|cookie|authorization|bearer|jwt|key$|(^|[_.-])(pass|pwd|pin|otp|auth|access|refresh|sid|session([_-]?id)?)$/i;
// `token_type` and `token_expires_at` tell about a token, and are not one.
const ABOUT_A_CREDENTIAL = /type$|expir|ttl$|scope|_at$|count$/i;

export function namesCredential(name: string): boolean {
  const words = name.replace(/(?<=[a-z])(?=[A-Z])/g, '_');
  return CREDENTIAL_NAME.test(words) && !ABOUT_A_CREDENTIAL.test(words);
}

/** It is masked like a credential, but proves no login: a refused one brings it too. */
export const namesCsrfToken = (name: string): boolean => /[cx]srf|forgery|request_?verification/i.test(name);

function textsIn(value: Json | undefined, texts: string[] = []): string[] {
  if (typeof value === 'number' || value instanceof ExactNumber) texts.push(value.toString());
  // An API may echo a token without the scheme or the spaces that it was stored with.
  else if (typeof value === 'string') texts.push(value, value.trim().replace(/^(bearer|basic|token) +/i, ''));
  else if (typeof value === 'object' && value !== null)
    for (const inner of Object.values(value)) textsIn(inner, texts);
  return texts;
}

function tokensIn(context: Json): Json[] {
  if (Array.isArray(context)) return context.flatMap(tokensIn);
  if (!isJsonObject(context)) return [];
  return Object.entries(context).flatMap(([name, value]) =>
    (namesCredential(name) || namesCsrfToken(name)) && !isJsonObject(value) ? [value] : tokensIn(value),
  );
}

/** What must not come back out of a call: its secrets, sensitive arguments and the visitor's tokens. */
export function credentialsOf(
  call: PreparedCall,
  { args, context, secrets }: Values,
  cookies?: StoredCookie[],
): string[] {
  return textsIn([
    cookieCredentials(cookies),
    secrets,
    sensitiveValues(call.args, args),
    tokensIn(context),
    call.credentialFields.map((name) => context[name] ?? null),
  ]);
}

/** Hides the tokens of a context that a reply has only just brought. */
export const tokenMasker = (context: JsonObject): Masker => new Masker(textsIn(tokensIn(context)));
