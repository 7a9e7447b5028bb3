import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import {
  type Answer,
  idsIn,
  type LoggedRun,
  type LoggedRunPage,
  type LoggedRunQuery,
  personalOwner,
  Problem,
  type RunData,
  type RunPersonal,
} from '@wakil/contracts';
import { pageOf } from '@wakil/database';
import { Transport } from '@wakil/messaging';
import { because } from '@wakil/phrases';
import { Sealer } from '@wakil/sealing';
import { In, Like, Repository } from 'typeorm';
import { EntryRow } from '../storage/entry.entity';
import { LoggedRunRow } from '../storage/logged-run.entity';
import { boundsOf } from '../storage/period';

@Injectable()
export class LoggedRuns {
  constructor(
    @InjectRepository(LoggedRunRow) private readonly runs: Repository<LoggedRunRow>,
    @InjectRepository(EntryRow) private readonly entries: Repository<EntryRow>,
    private readonly sealer: Sealer,
    private readonly transport: Transport,
  ) {}

  /** `reachable` are the only agents whose runs may be listed. */
  async list(query: LoggedRunQuery, reachable?: string[]): Promise<LoggedRunPage> {
    await this.transport.catchUp('action');
    const { agentId, actionId, status, outcome, preview, type, sessionId, conversationId } = query;
    const { wholeId, shortId } = idsIn(sessionId);
    const { items, next } = await pageOf(this.runs.manager, LoggedRunRow, query, {
      select: { id: true, data: true },
      where: {
        agentId: agentId ?? (reachable && In(reachable)),
        actionId,
        status,
        outcome,
        preview,
        type,
        sessionId: wholeId,
        shortSessionId: shortId,
        conversationId,
      },
      bounds: boundsOf(query),
    });
    return { items: items.flatMap(({ data }) => data ?? []), next };
  }

  /** See the question `audit.endedRun`. */
  async endedAtOnce(id: string): Promise<Answer<'audit.endedRun'>> {
    await this.transport.catchUp('action');
    const run = await this.runs.findOne({
      select: { id: true, revision: true, outcome: true },
      where: { id },
    });
    if (!run) return null;
    if (run.revision > 1 || run.outcome === 'open') return {};
    const entry = await this.entries.findOneBy({ subject: id, type: Like('wakil.run.%') });
    if (!entry?.personal) return {};
    return { ended: { data: entry.data as RunData, personal: entry.personal.toString('base64') } };
  }

  async get(id: string): Promise<LoggedRun> {
    await this.transport.catchUp('action');
    const entries = await this.entries.findBy({ subject: id, type: Like('wakil.run.%') });
    const steps = entries
      .map(({ time, data, personal }) => ({
        time,
        data: data as RunData,
        personal: personal && (this.sealer.open(personal, personalOwner(id)) as RunPersonal),
      }))
      .sort((a, b) => a.data.revision - b.data.revision);
    const last = steps.at(-1);
    if (!last) throw new Problem('not_found', because('audit.run_not_found'));
    return {
      ...last.data,
      erased: !last.personal,
      args: last.personal?.args,
      result: last.personal?.result,
      errorMessage: last.personal?.errorMessage,
      errorReason: last.personal?.errorReason,
      timeline: steps.map(({ time, data: { status, waitingFor }, personal }) => ({
        time,
        status,
        waitingFor,
        confirmation: personal?.confirmation,
        checks: personal?.checks,
        note: personal?.note,
      })),
    };
  }
}
