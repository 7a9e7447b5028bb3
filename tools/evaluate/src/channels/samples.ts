// Pairs each thing that was sent with the schema that it must fit.
import type { Messenger } from '@wakil/messenger-stand-ins';
import { type Document, jsonOf, type Operation, type Schema } from './description';

export interface Sample {
  kind: 'request' | 'header' | 'answer' | 'webhook';
  /** Absent if the description does not have the operation or the header. */
  schema?: Schema;
  value: unknown;
}

const OWN_HEADER = /^x-/;
const NO_BODY: Schema = { const: null };

/** Meta's ids all look alike, so the path's template must name the phone number's. */
function operationAt({ paths }: Document, method: string, path: string): Operation | undefined {
  const template = path.replace(/^\/v[\d.]+\/\d+/, '/{Version}/{Phone-Number-ID}');
  return paths[template]?.[method.toLowerCase()];
}

export const requestSamples = (api: Document, { requests }: Messenger): Sample[] =>
  requests.flatMap(({ method, path, headers, body, status, answer }): Sample[] => {
    const operation = operationAt(api, method, path);
    const headerSchema = (name: string) =>
      operation?.parameters?.find((one) => one.in === 'header' && one.name?.toLowerCase() === name)?.schema;
    return [
      {
        kind: 'request',
        schema: operation && (jsonOf(operation.requestBody)?.schema ?? NO_BODY),
        value: (body as unknown) ?? null,
      },
      { kind: 'answer', schema: jsonOf(operation?.responses[String(status)])?.schema, value: answer },
      ...Object.keys(headers)
        .filter((name) => OWN_HEADER.test(name))
        .map((name): Sample => ({ kind: 'header', schema: headerSchema(name), value: headers[name] })),
    ];
  });

export const webhookSamples = (schema: Schema | undefined, { webhooks }: Messenger): Sample[] =>
  webhooks.map(({ body }) => ({ kind: 'webhook', schema, value: body as unknown }));
