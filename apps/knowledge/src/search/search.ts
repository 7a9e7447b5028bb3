import { Injectable } from '@nestjs/common';
import { type FilledSearch, type Hit, Problem, showsField, type Visibility } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { because } from '@wakil/phrases';
import { LRUCache } from 'lru-cache';
import { LoadedSketches } from '../embeddings/loaded-sketches';
import { Models } from '../embeddings/models';
import { QueryVectors } from '../embeddings/query-vectors';
import { applyFilters, filterFaults, requireAgentFields } from '../filters/apply-filters';
import { Indexes } from '../indexes/indexes';
import type { Pointer } from '../indexes/pointers';
import { SourceSynonyms } from '../indexes/source-synonyms';
import { rankRecords } from '../keywords/rank-records';
import { answersIdOf, ownerIdOf } from '../storage/answers-id';
import { noSuchSource } from '../storage/saved-source';
import { rankHybrid } from './rank-hybrid';
import { readHits, toHit } from './read-hits';
import { isBestSure } from './sure-hit';

const DEFAULT_TOP_K = 5;
const MAX_TRIES = 10;

const agree = (one: Pointer, other?: Pointer) =>
  one.key === other?.key &&
  one.copy === other.copy &&
  one.language === other.language &&
  one.synonymsHash === other.synonymsHash &&
  one.visibility === other.visibility;

interface Searcher {
  /** Whether they may search a source of this team. */
  reaches: (team: string | null | undefined) => boolean;
  filtersAnyField?: boolean;
}

@Injectable()
export class Search {
  private readonly lastSeen = new LRUCache<string, Pointer>({ max: 10_000 });

  constructor(
    private readonly db: Database,
    private readonly indexes: Indexes,
    private readonly models: Models,
    private readonly vectors: QueryVectors,
    private readonly sketches: LoadedSketches,
    private readonly synonyms: SourceSynonyms,
  ) {}

  /**
   * Ranks in the copies last seen, then reads the hits and the pointers in one statement, and starts again
   * if a pointer has moved. So every replica answers from whole, current copies, for one round trip.
   */
  async find(request: FilledSearch, { reaches, filtersAnyField }: Searcher): Promise<Hit[]> {
    const { sources, query, topK = DEFAULT_TOP_K, minScore = 0, filters = [], agentFilters = [] } = request;
    const [table, vector] = [this.models.table, await this.vectors.of(query)];
    const wanted = [...new Set(sources)];
    const ids = [...wanted, ...wanted.map(answersIdOf)];
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const assumed = ids.flatMap((id) => this.lastSeen.get(id) ?? []);
      const held = assumed.filter((pointer) => tries > 0 || this.indexes.has(pointer));
      const searched = await Promise.all(
        held.map(async (pointer) => ({
          id: pointer.id,
          key: pointer.key,
          index: applyFilters(await this.indexes.of(pointer), filters, agentFilters),
          language: this.lastSeen.get(ownerIdOf(pointer.id))?.language ?? undefined,
          synonyms: await this.synonyms.of(this.lastSeen.get(ownerIdOf(pointer.id))),
        })),
      );
      const ranked =
        table && vector
          ? await rankHybrid(table, this.sketches, searched, { text: query, vector }, Math.max(topK, 2))
          : rankRecords(searched, query, Math.max(topK, 2));
      const matches = ranked.slice(0, topK).filter(({ score }) => score >= minScore);
      const reading = await readHits(this.db, ids, matches);
      const current = new Map(reading.pointers.map((pointer) => [pointer.id, pointer]));
      for (const id of ids) this.lastSeen.set(id, current.get(id));
      const unknown = wanted.find((id) => !current.has(id) || !reaches(current.get(id)?.team));
      if (unknown) throw noSuchSource(unknown);
      if (held.length < current.size || !held.every((pointer) => agree(pointer, current.get(pointer.id))))
        continue;
      // A written answer has no fields, so it meets no filter that asks for a value.
      const isWanted = ({ id }: { id: string }) => wanted.includes(id);
      const parts = searched.filter(isWanted).flatMap(({ index }) => index);
      requireAgentFields(parts, agentFilters);
      const faults = filterFaults(
        parts,
        filters,
        (field) =>
          !!filtersAnyField ||
          held
            .filter(isWanted)
            .every(({ visibility }) => showsField(JSON.parse(visibility) as Visibility, field)),
      );
      if (faults.length) throw Problem.of('invalid_request', faults);
      const hits = matches.map((match) => toHit(match, reading));
      const isSure = isBestSure(query, ranked, hits);
      return hits.map((hit, index) => ({ ...hit, isDoubtful: index > 0 || !isSure || undefined }));
    }
    throw new Problem('unavailable', because('search.sources_unsteady'));
  }
}
