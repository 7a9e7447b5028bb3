import type { Arg, Fault, HttpRequest, Method } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { parseBody } from '../bodies/body-template';
import { mediaKind } from '../bodies/media-kind';
import { type BasicTemplate, parseBasic } from '../templates/basic-template';
import { fillHeaders, type HeaderTemplate, parseHeaders } from '../templates/header-template';
import { fillPairs, type Pair } from '../templates/pairs-template';
import { type Names, type Placeholder, TemplateReader } from '../templates/template-reader';
import { fillUrl, parseUrl } from '../templates/url-template';
import { fillLoosely, type Values, verbatim } from '../templates/values';

export interface FilledRequest {
  /** With its query. */
  path: string;
  /** Names are in lower case. */
  headers: Record<string, string>;
  body?: string;
}

export interface RequestTemplate {
  method: Method;
  /** Undefined if the URL has a fault. */
  origin?: URL;
  /** The declared arguments, and those that a `<name>` implies. */
  args: Arg[];
  placeholders: Placeholder[];
  headers: HeaderTemplate[];
  basic?: BasicTemplate;
  isMultipart: boolean;
  graphQl?: TemplateReader['graphQl'];
  faults: Fault[];
  /** For a template with no faults. Throws `UnsendableValue`. */
  fill(values: Values): FilledRequest;
  /** Only the query pairs that hold a secret. */
  fillSecretPairs(values: Values): string;
  /** Those that are new at each send, such as a time or a signature. `names` has the absent ones too. */
  fillFreshPairs(values: Values): { names: string[]; pairs: string };
  fillSignedText(values: Values): string;
}

const holds =
  (source: Placeholder['source']) =>
  ({ value }: Pair) =>
    value.some((part) => typeof part !== 'string' && part.source === source);

export function parseRequest(request: HttpRequest, names: Names): RequestTemplate {
  const reader = new TemplateReader(names);
  const url = parseUrl(request, reader);
  const headers = parseHeaders(request.headers ?? {}, reader);
  const basic = request.basic && parseBasic(request.basic, reader);
  const fillBody = parseBody(request, reader);
  // After the body, since an argument that is only signed is still to be sent.
  const signedText = reader.split(reader.mark(request.sign?.text ?? '', 'request.sign.text'));
  const secretPairs = url.pairs.filter(holds('secrets'));
  const freshPairs = url.pairs.filter(holds('request'));
  const [type = ''] = headers.find(({ name }) => name === 'content-type')?.value ?? [];
  const isMultipart = !!fillBody && typeof type === 'string' && mediaKind(type) === 'multipart';
  if (basic && headers.some(({ name }) => name === 'authorization'))
    reader.report('request.basic', because('header.basic_and_authorization'));
  for (const [index, { name }] of names.args.entries()) {
    if (names.contextFields.includes(name))
      reader.report(`args[${index}].name`, because('template.arg_is_context_field', { name }));
  }
  return {
    method: request.method ?? 'GET',
    origin: url.origin,
    args: [...reader.args.values()],
    placeholders: reader.placeholders,
    headers,
    basic,
    isMultipart,
    graphQl: reader.graphQl,
    faults: reader.faults,
    fill(values) {
      const filled = {
        path: fillUrl(url, values),
        headers: fillHeaders(headers, values),
        body: fillBody?.(values),
      };
      if (filled.body !== undefined) filled.headers['content-type'] ??= 'application/json';
      if (isMultipart)
        filled.headers['content-type'] =
          `${filled.headers['content-type'] ?? ''}; boundary=${values.boundary ?? ''}`;
      const authorization = basic?.fill(values);
      if (authorization) filled.headers.authorization = authorization;
      return filled;
    },
    fillSecretPairs: (values) => fillPairs(secretPairs, values),
    fillFreshPairs: (values) => ({
      names: freshPairs.map(({ start }) => start),
      pairs: fillPairs(freshPairs, values),
    }),
    fillSignedText: (values) => fillLoosely(signedText, values, verbatim),
  };
}
