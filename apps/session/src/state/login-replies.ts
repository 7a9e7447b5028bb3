import { type CallOutcome, namesCredential } from '@wakil/http-call';
import { isJsonObject, type Json, type JsonObject } from '@wakil/json';
import { namesExpiry } from './expiry';

/**
 * Whether a reply lacks what it was sent for, as from APIs that say no with a 200. Where a token is to be
 * saved, only a token will do: a refusal may well repeat the account's id.
 */
export function foundNothing(
  paths: Record<string, string> = {},
  context: JsonObject,
  { anyField = false } = {},
): boolean {
  const fields = Object.keys(paths).filter((field) => !namesExpiry(field));
  const tokens = anyField ? [] : fields.filter(namesCredential);
  const isMissing = (field: string) => ![context[field] ?? []].flat().length;
  return fields.length > 0 && (tokens.length ? tokens : fields).every(isMissing);
}

const TOKEN = /^((access|auth|id)[-_]?)?token$|^jwt$/i;

/** Whether a reply brings a login's token, wherever the paths may have looked for it. */
export const holdsToken = (reply: Json = null): boolean =>
  isJsonObject(reply) &&
  Object.entries(reply).some(([name, value]) =>
    typeof value === 'string' ? TOKEN.test(name) && /^\S{8,}$/.test(value) : holdsToken(value),
  );

// These say that the request went to the wrong place or came at a bad time, and nothing about the visitor.
const NOT_A_VERDICT = [404, 405, 407, 408, 421, 425, 429];

/** Whether the API itself said no, as opposed to being out of order. A 2xx in plain text may be a maintenance page. */
export const isRejection = ({ error, httpStatus = 0, format }: CallOutcome): boolean =>
  error?.code === 'condition_failed' &&
  (httpStatus < 300
    ? format !== 'text'
    : httpStatus >= 400 && httpStatus < 500 && !NOT_A_VERDICT.includes(httpStatus));
