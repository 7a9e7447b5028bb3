import type { JsonObject } from '@wakil/json';
import { because, type Reason } from '@wakil/phrases';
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
const NEEDS_CLIENT_ID = because('import_note.needs_client_id');
const NOT_THE_PROVIDER = because('import_note.other_provider');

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
  throw new Unimportable(because('unimportable.security_scheme', { labels: labels.join(', ') }));
}

function send({ place, name, prefix }: KeyScheme, value: string, builder: RequestBuilder): void {
  if (place === 'header') builder.headers.set(name, prefix + value);
  else if (place === 'query') builder.query.push(`${inPair(name)}=${value}`);
  else builder.cookies.push(`${name}=${value}`);
}

function apply({ label, scheme, scopes }: Requirement, builder: RequestBuilder, scope: ImportScope): void {
  const { host } = builder;
  const { login } = scope;
  const note = (reason: Reason) => scope.schemeNotes.set(`security scheme ${label.slice(0, 100)}`, reason);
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
            username: builder.secret(`${label} username`, because('import_secret.name_or_key')),
            password: builder.secret(`${label} password`, because('import_secret.optional_password')),
          }
        : { username: builder.secret(label, because('import_secret.key_as_name')) };
      return;
    case 'client': {
      const holds = because('import_secret.oauth_client', {
        url: scheme.tokenUrl.replace(/\?.*|(?<=\/\/)[^/]*@/gs, '').slice(0, 240),
      });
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
      if (scheme.place === 'cookie') note(because('import_note.shared_cookie'));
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
