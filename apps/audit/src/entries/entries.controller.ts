import { Controller, Query, type StreamableFile } from '@nestjs/common';
import {
  type Ask,
  type Caller,
  EntryPage,
  EntryQuery,
  EventPage,
  EventQuery,
  ExportQuery,
  PUBLIC_STREAMS,
  type WakilEvent,
} from '@wakil/contracts';
import { Answers, OnEvents } from '@wakil/messaging';
import { CurrentCaller, Route } from '@wakil/service';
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

  @Answers('audit.knowsAgent')
  knowsAgent({ agentId }: Ask<'audit.knowsAgent'>): Promise<boolean> {
    return this.entries.hasAgent(agentId);
  }

  @Route('GET', '/v1/audit/entries', {
    allow: ['auditor', 'builder'],
    agent: 'query.agentId',
    forTeams: true,
    summary: "List the log's entries, newest first",
    reply: EntryPage,
  })
  list(@Query() query: EntryQuery, @CurrentCaller() caller: Caller): Promise<EntryPage> {
    return this.entries.list(query, caller);
  }

  @Route('GET', '/v1/audit/export', {
    allow: ['auditor'],
    agent: 'query.agentId',
    forTeams: true,
    summary: 'Download entries as JSON Lines or CSV',
    status: 200,
  })
  async export(@Query() query: ExportQuery, @CurrentCaller() caller: Caller): Promise<StreamableFile> {
    return exportFile(await this.entries.all(query, caller), query);
  }

  @Route('GET', '/v1/audit/events', {
    allow: ['auditor'],
    agent: 'query.agentId',
    forTeams: true,
    summary: 'Follow the public events from a cursor',
    reply: EventPage,
  })
  follow(@Query() query: EventQuery, @CurrentCaller() caller: Caller): Promise<EventPage> {
    return this.entries.follow(query, caller);
  }
}
