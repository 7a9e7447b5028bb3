import { Logger } from '@nestjs/common';
import { describeError } from '@wakil/background';
import { personalOwner, Problem, type Stream, type WakilEvent } from '@wakil/contracts';
import { isOutage } from '@wakil/database';
import { newId, type Sealer } from '@wakil/sealing';
import { beginSpan } from '@wakil/telemetry';
import { setTimeout } from 'node:timers/promises';
import type { Outbox } from './outbox/outbox';
import type { Reach, Transport } from './transport';
import { openEvent, sealEvent } from './sealed-event';

const PAUSES_MS = [50, 250];

const isPassing = (error: unknown) =>
  isOutage(error) || (error instanceof Problem && error.code === 'unavailable');

/** A batch is part of every trace that one of its events came from. */
async function inTraces(consumer: string, events: WakilEvent[], handle: () => unknown): Promise<void> {
  const spans = events
    .filter(({ traceparent }) => traceparent)
    .map(({ type, traceparent: from }) => beginSpan(`${consumer} ${type}`, { kind: 'CONSUMER', from }));
  let failed = true;
  try {
    await handle();
    failed = false;
  } finally {
    for (const span of spans) span?.end(failed);
  }
}

const wrap = (sealer: Sealer, id: string, message: Buffer) =>
  sealer.sealBytes(message, personalOwner(id)).toString('base64');

export const sealDeadLetter = (sealer: Sealer, id: string, event: WakilEvent): string =>
  wrap(sealer, id, sealEvent(sealer, event));

/** The event that a dead letter holds. Throws if it still cannot be read. */
export function openDeadLetter(sealer: Sealer, id: string, message: string): WakilEvent {
  return {
    ...openEvent(sealer, sealer.openBytes(Buffer.from(message, 'base64'), personalOwner(id))),
    replayed: true,
  };
}

/**
 * A service's way to hear events. Delivery is at least once, so handlers must be idempotent. An outage is
 * waited out; an event that fails for any other reason is tried three times, then parked as a dead letter.
 */
export class Inbox {
  constructor(
    private readonly transport: Transport,
    private readonly outbox: Outbox,
    private readonly sealer: Sealer,
  ) {}

  subscribe<S extends Stream>(
    name: string,
    streams: readonly S[],
    handle: (events: WakilEvent<S>[]) => unknown,
    reach: Reach = {},
  ): void {
    const consumer = `${this.outbox.service}.${name}`;
    const deliver = async (events: WakilEvent[], attempt = 0): Promise<void> => {
      try {
        await inTraces(consumer, events, () => handle(events as WakilEvent<S>[]));
      } catch (error) {
        if (isPassing(error)) throw error;
        const [event] = events as [WakilEvent];
        const pause = PAUSES_MS[attempt];
        if (events.length > 1) for (const one of events) await deliver([one]);
        else if (pause) await setTimeout(pause).then(() => deliver(events, attempt + 1));
        // Parking a dead letter would only make another.
        else if (event.stream === 'dead-letters') throw error;
        else await this.park(consumer, event.stream, sealEvent(this.sealer, event), error);
      }
    };
    this.transport.subscribe({
      ...reach,
      consumer,
      streams,
      deliver,
      deliverUnreadable: (stream, bytes, error) => this.park(consumer, stream, bytes, error),
    });
  }

  private async park(consumer: string, stream: Stream, message: Buffer, error: unknown): Promise<void> {
    const id = newId();
    Logger.error(
      `A message on ${stream} is now the dead letter ${id}: ${describeError(error)}`,
      undefined,
      consumer,
    );
    await this.outbox.emit({
      stream: 'dead-letters',
      type: 'wakil.dead-letter.parked',
      subject: id,
      data: { consumer, stream, reason: String(error).toWellFormed().replaceAll('\0', '').slice(0, 500) },
      personal: wrap(this.sealer, id, message),
    });
  }
}
