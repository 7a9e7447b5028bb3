import { Injectable } from '@nestjs/common';
import { Pace } from '@wakil/background';
import type { Answer, Ask } from '@wakil/contracts';
import { hashToken } from '@wakil/sealing';
import { LRUCache } from 'lru-cache';
import { Readable } from 'node:stream';
import { deriveIndex, type KeywordIndex } from '../keywords/keyword-index';
import { rankRecords } from '../keywords/rank-records';
import { routeQueryOf } from './route-terms';

/** docs/search.md says what these two give. */
const LEAST_SCORE = 0.45;
const LEAST_LEAD = 0.03;

type Routes = Ask<'knowledge.route'>['routes'];

/** Each route is one record, whose key is its place. */
function indexOf(routes: Routes): Promise<KeywordIndex> {
  const records = routes.map(({ label = '', examples }, key) => ({
    key,
    content: { title: label, text: examples.join('\n'), fields: {} },
  }));
  return deriveIndex([], Float64Array.from(routes.keys()), () => Readable.from([records]), new Pace());
}

/** Matches a visitor's words against the examples of a flow's routes. */
@Injectable()
export class RouteMatcher {
  private readonly indexes = new LRUCache<string, Promise<KeywordIndex>, Routes>({
    max: 1000,
    memoMethod: (_key, _stale, { context }) => indexOf(context),
  });

  async match({ text, language, routes }: Ask<'knowledge.route'>): Promise<Answer<'knowledge.route'>> {
    const index = await this.indexes.memo(hashToken(JSON.stringify(routes)), { context: routes });
    const [best, second] = rankRecords([{ id: 'routes', index, language }], routeQueryOf(text), 2);
    const isClear = best && best.score >= LEAST_SCORE && best.score - (second?.score ?? 0) >= LEAST_LEAD;
    return isClear ? best.key : null;
  }
}
