import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import type { Agent, PageQuery, QuestionGroups, UnansweredPage } from '@wakil/contracts';
import { pageOf } from '@wakil/database';
import { sourcesOf, usesOf } from '@wakil/flow';
import { HIDDEN } from '@wakil/placeholders';
import { Sealer } from '@wakil/sealing';
import { Replica } from '@wakil/service';
import { In, Raw, Repository } from 'typeorm';
import { replaceSecrets } from '../secrets/recognise';
import { sealOwner } from '../storage/sealed-state';
import { UnansweredRow } from '../storage/unanswered.entity';
import { groupAlike } from './group-alike';

const GROUPED = 1000;

/** A live source is never searched. And where a hit becomes an action's argument, an answer would be taken for a product. */
function sourcesForAnswers({ flow, actions = [] }: Agent): string[] {
  const nodes = flow?.nodes ?? [];
  const feeding = nodes
    .flatMap(usesOf)
    .filter(({ field }) => field.kind === 'arguments')
    .map(({ node }) => node);
  const unfit = nodes.filter(({ id }) => feeding.includes(id)).flatMap(sourcesOf);
  const ofActions = actions.flatMap((action) =>
    action.type === 'knowledge' && !action.lookup ? action.sources : [],
  );
  return [...new Set([...ofActions, ...nodes.flatMap(sourcesOf)])].filter((id) => !unfit.includes(id));
}

/** The questions that found no answer, until a builder closes them. */
@Injectable()
export class Unanswered {
  constructor(
    @InjectRepository(UnansweredRow) private readonly rows: Repository<UnansweredRow>,
    private readonly sealer: Sealer,
    private readonly replica: Replica,
  ) {}

  async list(agentId: string, query: PageQuery): Promise<UnansweredPage> {
    // Lower versions are those of a deleted agent. With a join, TypeORM would list every match before it takes a page.
    const conversationId = Raw(
      (column) => `(SELECT agent_version FROM conversation.conversations WHERE id = ${column}) >= :first`,
      { first: this.replica.find(agentId)?.since ?? 1 },
    );
    const page = await pageOf(this.rows.manager, UnansweredRow, query, {
      where: { agentId, conversationId, closed: false },
    });
    const items = page.items.map(({ id, conversationId, time, question }) => {
      const text = this.sealer.open(question, sealOwner(conversationId)) as string;
      // Release 0.1.0 stored a question as it was typed.
      return { id, conversationId, time, text: replaceSecrets(text, () => HIDDEN) };
    });
    return { items, next: page.next };
  }

  async groups(agentId: string): Promise<QuestionGroups> {
    const { items } = await this.list(agentId, { limit: GROUPED });
    const published = this.replica.find(agentId);
    return {
      items: groupAlike(items).map((questions) => ({ questions })),
      sources: published ? sourcesForAnswers(published.agent) : [],
    };
  }

  async close(agentId: string, ids: string[]): Promise<void> {
    await this.rows.update({ agentId, id: In(ids) }, { closed: true });
  }
}
