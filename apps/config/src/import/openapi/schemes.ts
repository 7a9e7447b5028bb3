import type { JsonObject } from '@wakil/json';
import { because, type Reason } from '@wakil/phrases';
import { objectOf, textOf } from './description';

/** A value in a header, the query or a cookie. */
export interface KeyScheme {
  kind: 'key';
  place: string;
  name: string;
  prefix: string;
  /** What to store in its secret. */
  holds: Reason;
}

export type Scheme =
  | KeyScheme
  | { kind: 'basic'; hasPassword: boolean }
  | { kind: 'aws' }
  | { kind: 'client'; tokenUrl: string }
  | { kind: 'login'; provider: JsonObject };

const NO_PASSWORD = /\b(empty|blank|no|without( a)?) password|password[^.]{0,40}\b(empty|blank|kosong)/i;

export const bearer = (holds = because('import_secret.access_token')): KeyScheme => ({
  kind: 'key',
  place: 'header',
  name: 'Authorization',
  prefix: 'Bearer ',
  holds,
});

function oauthScheme(scheme: JsonObject): Scheme {
  // OpenAPI 2.0 has one flow to a scheme, under other names.
  const {
    authorizationCode = scheme.flow === 'accessCode' && scheme,
    clientCredentials = scheme.flow === 'application' && scheme,
  } = objectOf(scheme.flows);
  if (authorizationCode) return { kind: 'login', provider: objectOf(authorizationCode) };
  return clientCredentials
    ? { kind: 'client', tokenUrl: textOf(objectOf(clientCredentials).tokenUrl) }
    : bearer();
}

/** Undefined for a scheme that Wakil cannot satisfy. */
export function readScheme(scheme: JsonObject): Scheme | undefined {
  const type = textOf(scheme.type === 'http' ? scheme.scheme : scheme.type).toLowerCase();
  const [place, name] = [textOf(scheme.in), textOf(scheme.name)];
  if (/^aws_?(sigv4|iam)$/i.test(textOf(scheme['x-amazon-apigateway-authtype'])) || type.startsWith('aws4'))
    return { kind: 'aws' };
  if (type === 'apikey' && /^(header|query|cookie)$/.test(place) && /^[\w.$[\]-]{1,128}$/.test(name))
    return {
      kind: 'key',
      place,
      name,
      prefix: '',
      holds: because('import_secret.placed_parameter', { place, name: name.slice(0, 128) }),
    };
  if (type === 'basic')
    return { kind: 'basic', hasPassword: !NO_PASSWORD.test(textOf(scheme.description).slice(0, 2000)) };
  if (type === 'bearer') return bearer();
  if (type === 'oauth2') return oauthScheme(scheme);
  if (type === 'openidconnect') return { kind: 'login', provider: scheme };
  if (scheme.type === 'http' && /^(token|apikey|key|jwt)$/.test(type))
    return { ...bearer(because('import_secret.bare_token')), prefix: `${textOf(scheme.scheme)} ` };
  return undefined;
}
