import { type JsonObject, parseJson } from '@wakil/json';

/** A JWT's claims, read again after a library has checked it, so that a long number keeps every digit. */
export const exactClaimsOf = (jwt = ''): JsonObject =>
  parseJson(Buffer.from(jwt.split('.')[1] ?? '', 'base64url').toString()) as JsonObject;
