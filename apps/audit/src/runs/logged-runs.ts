import { Injectable } from '@nestjs/common';
import {
  type LoggedRun,
  type LoggedRunPage,
  type LoggedRunQuery,
  personalOwner,
  Problem,
  type RunData,
  type RunPersonal,
} from '@wakil/contracts';
import { Database } from '@wakil/database';
import { Transport } from '@wakil/messaging';
import { because } from '@wakil/phrases';
import { Sealer } from '@wakil/sealing';
import { Like } from 'typeorm';
import { EntryRow } from '../entries/entry.entity';
import { selectPage } from '../entries/select-page';

@Injectable()
export class LoggedRuns {
  constructor(
    private readonly db: Database,
    private readonly sealer: Sealer,
    private readonly transport: Transport,
  ) {}

  async list(query: LoggedRunQuery): Promise<LoggedRunPage> {
    await this.transport.catchUp('action');
    const { agentId, actionId, status, type, sessionId, conversationId } = query;
    const { items, next } = await selectPage<{ id: string; data: RunData }>(
      this.db,
      'SELECT id, data FROM audit.runs',
      query,
      {
        agent_id: agentId,
        action_id: actionId,
        status,
        type,
        session_id: sessionId,
        conversation_id: conversationId,
      },
    );
    return { items: items.map(({ data }) => data), next };
  }

  async get(id: string): Promise<LoggedRun> {
    await this.transport.catchUp('action');
    const entries = await this.db.manager.findBy(EntryRow, { subject: id, type: Like('wakil.run.%') });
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
      timeline: steps.map(({ time, data: { status, waitingFor }, personal }) => ({
        time,
        status,
        waitingFor,
        confirmation: personal?.confirmation,
      })),
    };
  }
}
