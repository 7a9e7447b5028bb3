import { PUBLIC_STREAMS, type Stream, type WakilEvent } from '@wakil/contracts';
import { stringifyJson } from '@wakil/json';
import type { Sealer } from '@wakil/sealing';
import { openEvent, sealEvent } from '../sealed-event';
import type { Subscription } from '../transport';
import { eventTopic, publicTopic } from './topics';
import type { Outgoing } from './writer';

const isPublic = new Set<Stream>(PUBLIC_STREAMS);

/** The sealed event for Wakil's own services and, on a public stream, its data in CloudEvents' binary mode. */
export function messagesFor(sealer: Sealer, event: WakilEvent): Outgoing[] {
  const { stream, subject, specversion, id, source, type, time, data, traceparent } = event;
  const internal = { topic: eventTopic(stream), key: subject, value: sealEvent(sealer, event) };
  // A replayed event was published the first time, and would now be out of order.
  if (!isPublic.has(stream) || event.replayed) return [internal];
  const headers = {
    'content-type': 'application/json',
    ce_specversion: specversion,
    ce_id: id,
    ce_source: source,
    ce_type: type,
    ce_subject: subject,
    ce_time: time,
    ...(traceparent && { ce_traceparent: traceparent }),
  };
  return [
    internal,
    { topic: publicTopic(stream), key: subject, headers, value: Buffer.from(stringifyJson(data)) },
  ];
}

export async function deliverMessages(
  sealer: Sealer,
  subscription: Subscription,
  topic: string,
  values: Buffer[],
): Promise<void> {
  const events: WakilEvent[] = [];
  const unreadable: [Buffer, unknown][] = [];
  for (const value of values) {
    try {
      events.push(openEvent(sealer, value));
    } catch (error) {
      unreadable.push([value, error]);
    }
  }
  const wanted = events.filter((event) => eventTopic(event.stream) === topic);
  if (wanted.length) await subscription.deliver(wanted);
  const stream = subscription.streams.find((stream) => eventTopic(stream) === topic) as Stream;
  for (const [value, error] of unreadable) await subscription.deliverUnreadable(stream, value, error);
}
