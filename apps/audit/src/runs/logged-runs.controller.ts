import { Controller, Param, Query } from '@nestjs/common';
import {
  agentsFor,
  type Answer,
  type Ask,
  type Caller,
  limitedKeyRefusal,
  LoggedRun,
  LoggedRunPage,
  LoggedRunQuery,
  MintedPath,
  Problem,
  reachesAgent,
  type RunData,
  type RunRecordSummary,
  teamsOf,
} from '@wakil/contracts';
import { type Json, stringifyJson } from '@wakil/json';
import { Answers } from '@wakil/messaging';
import { because } from '@wakil/phrases';
import { CurrentCaller, Route } from '@wakil/service';
import { LoggedRuns } from './logged-runs';

/** Of all of one conversation's results together. */
const MAX_RESULT_CHARACTERS = 10_000_000;

@Controller()
export class LoggedRunsController {
  constructor(private readonly runs: LoggedRuns) {}

  @Answers('audit.endedRun')
  endedAtOnce({ id }: Ask<'audit.endedRun'>): Promise<Answer<'audit.endedRun'>> {
    return this.runs.endedAtOnce(id);
  }

  @Answers('audit.runs')
  async ofConversation(conversation: Ask<'audit.runs'>): Promise<RunData[]> {
    return (await this.runs.list({ ...conversation, limit: 100 })).items;
  }

  @Answers('audit.runRecords')
  async recordsOf(conversation: Ask<'audit.runRecords'>): Promise<RunRecordSummary[]> {
    const records: RunRecordSummary[] = [];
    let room = MAX_RESULT_CHARACTERS;
    const kept = (result?: Json) =>
      (room -= stringifyJson(result ?? null).length) >= 0 ? result : undefined;
    for (const run of (await this.ofConversation(conversation)).reverse()) {
      const { args = {}, result, timeline } = await this.runs.get(run.id);
      const reads = timeline.map(({ checks }) =>
        Object.entries(checks?.lookups ?? {}).filter(([name]) => name !== 'settle'),
      );
      records.push({
        ...run,
        args,
        result: run.type === 'knowledge' ? undefined : kept(result),
        waits: timeline.flatMap(({ waitingFor }) => waitingFor ?? []),
        lookups: reads
          .filter(({ length }) => length)
          .map((check) =>
            check.map(([, read]) => ({
              actionId: read.actionId,
              result: kept(read.result),
              error: read.error,
            })),
          ),
      });
    }
    return records;
  }

  @Route('GET', '/v1/audit/runs', {
    allow: ['auditor', 'builder'],
    agent: 'query.agentId',
    forTeams: true,
    summary: 'List runs, newest first',
    reply: LoggedRunPage,
  })
  list(@Query() query: LoggedRunQuery, @CurrentCaller() caller: Caller): Promise<LoggedRunPage> {
    return this.runs.list(query, agentsFor(caller, query.agentId));
  }

  @Route('GET', '/v1/audit/runs/:id', {
    allow: ['auditor', 'builder'],
    agent: 'any',
    summary: "Read a run's record",
    reply: LoggedRun,
  })
  async get(@Param() { id }: MintedPath, @CurrentCaller() caller: Caller): Promise<LoggedRun> {
    const run = await this.runs.get(id);
    if (reachesAgent(caller, run.agentId)) return run;
    if (teamsOf(caller)) throw new Problem('not_found', because('audit.run_not_found'));
    throw limitedKeyRefusal(caller, because('access.other_agent'));
  }
}
