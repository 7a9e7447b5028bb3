import { getSchemaPath } from '@nestjs/swagger';
import { PUBLIC_EVENTS, PUBLIC_STREAMS } from '@wakil/contracts';
import { publicTopic } from '@wakil/messaging';
import { VERSION } from '@wakil/service';
import { schemasOf } from './shape-schemas';

export const ASYNCAPI_FILE = 'docs/asyncapi.json';

const text = (more?: object) => ({ type: 'string', ...more });

/** CloudEvents' binary mode for Kafka. */
function headersOf(type: string, subject: string): object {
  const properties = {
    'content-type': text({ const: 'application/json' }),
    ce_specversion: text({ const: '1.0' }),
    ce_id: text({ description: 'The same when an event comes twice' }),
    ce_source: text({ description: '/wakil/ and the service' }),
    ce_type: text({ const: type }),
    ce_subject: text({ description: subject }),
    ce_time: text({ format: 'date-time' }),
  };
  const traceparent = text({ description: 'The W3C trace that it came from, while tracing is on' });
  return {
    type: 'object',
    properties: { ...properties, ce_traceparent: traceparent },
    required: Object.keys(properties),
  };
}

/** The AsyncAPI document of the public topics, from the contracts. */
function asyncApiDocument(): object {
  const byStream = (make: (stream: (typeof PUBLIC_STREAMS)[number]) => object) =>
    Object.fromEntries(PUBLIC_STREAMS.map((stream) => [stream, make(stream)]));
  return {
    asyncapi: '3.0.0',
    info: {
      title: 'Wakil events',
      version: VERSION,
      description: 'Delivery is at least once. Events with one key keep their order.',
    },
    defaultContentType: 'application/json',
    channels: byStream((stream) => {
      const { key, data, types } = PUBLIC_EVENTS[stream];
      const message = (name: string, summary: string) => ({
        name,
        summary,
        headers: headersOf(name, key),
        payload: { $ref: getSchemaPath(data) },
        bindings: { kafka: { key: text({ description: key }) } },
      });
      return {
        address: publicTopic(stream),
        messages: Object.fromEntries(
          Object.entries<string>(types).map(([name, summary]) => [name, message(name, summary)]),
        ),
      };
    }),
    operations: byStream((stream) => ({ action: 'send', channel: { $ref: `#/channels/${stream}` } })),
    components: { schemas: schemasOf(PUBLIC_STREAMS.map((stream) => PUBLIC_EVENTS[stream].data)) },
  };
}

export const asyncApiText = (): string => `${JSON.stringify(asyncApiDocument(), null, 2)}\n`;
