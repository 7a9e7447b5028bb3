import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import type { Readable } from 'node:stream';
import { Changes } from '../../changes/changes';
import type { Participant } from '../../participants/participant';
import { threadKeyOf } from '../../storage/thread-key';
import { EventStream } from './event-stream';

/** A stream ends after between one and two times this, so that one whose session is gone does not stay for ever. */
const LIFE_MS = 10 * 60_000;

/** Streams that say when a thread has changed. They hold no content, so a logout need not reach them. */
@Injectable()
export class ChangeStreams implements OnModuleInit {
  private readonly open = new Set<EventStream>();
  private isClosing = false;

  constructor(
    private readonly changes: Changes,
    private readonly http: HttpAdapterHost,
  ) {}

  /** A server that is stopping waits for its open requests, and these would never end. */
  onModuleInit(): void {
    this.http.httpAdapter.getInstance<FastifyInstance>().addHook('preClose', (done) => {
      this.isClosing = true;
      for (const stream of this.open) stream.end();
      done();
    });
  }

  async follow(participant: Participant, threadId: string): Promise<Readable> {
    const stream = new EventStream();
    const stop = await this.changes.watch(
      participant.sessionId ?? '',
      threadKeyOf(participant, threadId),
      (value) => stream.emit({ type: 'CUSTOM', name: 'wakil.changed', value }),
    );
    const life = setTimeout(() => stream.end(), this.isClosing ? 0 : LIFE_MS * (1 + Math.random()));
    this.open.add(stream);
    return stream.body.once('close', () => {
      stop();
      clearTimeout(life);
      stream.end();
      this.open.delete(stream);
    });
  }
}
