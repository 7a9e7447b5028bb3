import { Controller, Query, type StreamableFile } from '@nestjs/common';
import {
  EntryPage,
  EntryQuery,
  EventPage,
  EventQuery,
  ExportQuery,
  PUBLIC_STREAMS,
  type WakilEvent,
} from '@wakil/contracts';
import { OnEvents } from '@wakil/messaging';
import { Route } from '@wakil/service';
import { Appender } from './appender';
import { Entries } from './entries';
import { exportFile } from './export-file';

@Controller()
export class EntriesController {
  constructor(
    private readonly appender: Appender,
    private readonly entries: Entries,
  ) {}

  @OnEvents({ service: 'audit', name: 'log', streams: PUBLIC_STREAMS })
  append(events: WakilEvent[]): Promise<void> {
    return this.appender.append(events);
  }

  @Route('GET', '/v1/audit/entries', {
    allow: ['auditor', 'builder'],
    agent: 'query.agentId',
    summary: "List the log's entries, newest first",
    reply: EntryPage,
  })
  list(@Query() query: EntryQuery): Promise<EntryPage> {
    return this.entries.list(query);
  }

  @Route('GET', '/v1/audit/export', {
    allow: ['auditor'],
    agent: 'query.agentId',
    summary: 'Download entries as JSON Lines or CSV',
    status: 200,
  })
  async export(@Query() query: ExportQuery): Promise<StreamableFile> {
    return exportFile(await this.entries.all(query), query);
  }

  @Route('GET', '/v1/audit/events', {
    allow: ['auditor'],
    agent: 'query.agentId',
    summary: 'Follow the public events from a cursor',
    reply: EventPage,
  })
  follow(@Query() query: EventQuery): Promise<EventPage> {
    return this.entries.follow(query);
  }
}
