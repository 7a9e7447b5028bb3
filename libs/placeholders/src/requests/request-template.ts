import type { Arg, Fault, HttpRequest, Method } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { parseBody } from '../bodies/body-template';
import { fillHeaders, type HeaderTemplate, parseHeaders } from '../templates/header-template';
import { fillPairs } from '../templates/pairs-template';
import { type Names, type Placeholder, TemplateReader } from '../templates/template-reader';
import { fillUrl, parseUrl } from '../templates/url-template';
import type { Values } from '../templates/values';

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
  faults: Fault[];
  /** For a template with no faults. Throws `UnsendableValue`. */
  fill(values: Values): FilledRequest;
  /** Only the query pairs that hold a secret. */
  fillSecretPairs(values: Values): string;
}

export function parseRequest(request: HttpRequest, names: Names): RequestTemplate {
  const reader = new TemplateReader(names);
  const url = parseUrl(request, reader);
  const headers = parseHeaders(request.headers ?? {}, reader);
  const fillBody = parseBody(request, reader);
  const secretPairs = url.pairs.filter(({ value }) =>
    value.some((part) => typeof part !== 'string' && part.source === 'secrets'),
  );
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
    faults: reader.faults,
    fill(values) {
      const filled = {
        path: fillUrl(url, values),
        headers: fillHeaders(headers, values),
        body: fillBody?.(values),
      };
      if (filled.body !== undefined) filled.headers['content-type'] ??= 'application/json';
      return filled;
    },
    fillSecretPairs: (values) => fillPairs(secretPairs, values),
  };
}
