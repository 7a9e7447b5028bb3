import type { JsonObject } from '@wakil/json';
import { Unimportable } from '../candidate';
import { inPair } from '../literals';
import type { ImportScope } from '../servers';
import { awsSigning, refuseSnapTokenRequest, snapSigning } from '../signing';
import { type Description, listOf, objectOf, textOf } from './description';
import type { RequestBuilder } from './request-builder';
import { bearer, type KeyScheme, readScheme, type Scheme } from './schemes';

interface Requirement {
  label: string;
  scheme: Scheme;
  scopes: string[];
}

const AUTHORIZATION = 'header authorization';
const NEEDS_CLIENT_ID =
  "its token is sent from a secret. To log each visitor in at its provider instead, import with the clientId of Wakil's client there";
const NOT_THE_PROVIDER =
  "its token is sent from a secret, since its provider's addresses are not clear, or visitors log in at another";

/** The first set of schemes that the operation accepts and that Wakil can satisfy. */
function requiredBy(description: Description, operation: JsonObject): Requirement[] {
  const { root } = description;
  const schemes = objectOf(root.securityDefinitions ?? objectOf(root.components).securitySchemes);
  const choices = listOf(operation.security ?? root.security).map((choice) =>
    description.entries(description.follow(choice)).map(([label, scopes]) => ({
      label,
      scheme: readScheme(description.follow(schemes[label])),
      scopes: listOf(scopes).slice(0, 100).map(textOf),
    })),
  );
  const usable = choices.find(
    (choice): choice is Requirement[] => choice.length > 0 && choice.every(({ scheme }) => scheme),
  );
  if (usable || !choices.length || choices.some((choice) => !choice.length)) return usable ?? [];
  const labels = choices.flat().flatMap(({ label, scheme }) => (scheme ? [] : label.slice(0, 100)));
  throw new Unimportable(
    `its security scheme (${labels.join(', ')}) is not defined, or is not a key, a token, Basic, OAuth or a known signature`,
  );
}

function send({ place, name, prefix }: KeyScheme, value: string, builder: RequestBuilder): void {
  if (place === 'header') builder.headers.set(name, prefix + value);
  else if (place === 'query') builder.query.push(`${inPair(name)}=${value}`);
  else builder.cookies.push(`${name}=${value}`);
}

function apply({ label, scheme, scopes }: Requirement, builder: RequestBuilder, scope: ImportScope): void {
  const { host } = builder;
  const { login } = scope;
  const note = (reason: string) => scope.schemeNotes.set(`security scheme ${label.slice(0, 100)}`, reason);
  switch (scheme.kind) {
    case 'aws':
      builder.signed = awsSigning(
        { service: host.includes('amazonaws.') ? undefined : 'execute-api' },
        host,
        scope.secrets,
      );
      return;
    case 'basic':
      builder.basic = scheme.hasPassword
        ? {
            username: builder.secret(
              `${label} username`,
              'The user name, or the key that the API takes as one',
            ),
            password: builder.secret(
              `${label} password`,
              'The password. If the API takes none, remove basic.password',
            ),
          }
        : { username: builder.secret(label, 'The key that the API takes as the user name') };
      return;
    case 'client': {
      const holds = `An OAuth client's id and secret, for the token URL ${scheme.tokenUrl.replace(/\?.*|(?<=\/\/)[^/]*@/gs, '')}`;
      send(bearer(), `{{secrets.${scope.secrets.ofKind('oauth', host, label, holds)}}}`, builder);
      return;
    }
    case 'login':
      builder.isPrivate = login?.use(scheme.provider, scopes, `https://${host}`) ?? false;
      note(!login ? NEEDS_CLIENT_ID : builder.isPrivate ? login.note : NOT_THE_PROVIDER);
      send(
        bearer(),
        builder.isPrivate ? '{{context.token}}' : builder.secret(label, bearer().holds),
        builder,
      );
      return;
    case 'key':
      if (scheme.place === 'cookie')
        note(
          'its cookie is sent from a secret. If each visitor has their own, set context.cookies, make the actions private and remove their Cookie header',
        );
      send(scheme, builder.secret(label, scheme.holds), builder);
  }
}

export function addSecurity(
  description: Description,
  { path, fields, parameters }: { path: string; fields: JsonObject; parameters: JsonObject[] },
  builder: RequestBuilder,
  scope: ImportScope,
): void {
  const required = requiredBy(description, fields);
  const headerNames = [
    ...parameters.flatMap((parameter) => (parameter.in === 'header' ? textOf(parameter.name) : [])),
    ...required.flatMap(({ scheme }) =>
      scheme.kind === 'key' && scheme.place === 'header' ? scheme.name : [],
    ),
  ];
  refuseSnapTokenRequest(headerNames, path);
  builder.signed = snapSigning(headerNames, builder.host, scope.secrets);
  for (const one of required) {
    const { scheme } = one;
    const place = scheme.kind === 'key' ? `${scheme.place} ${scheme.name.toLowerCase()}` : AUTHORIZATION;
    if (builder.secured.has(place) || builder.signed?.ownHeaders.test(place.replace('header ', ''))) continue;
    builder.secured.add(place);
    apply(one, builder, scope);
  }
}
