import { Injectable } from '@nestjs/common';
import type { Source } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { LRUCache } from 'lru-cache';
import { hash } from 'node:crypto';
import { Synonyms } from '../keywords/synonyms';
import { SourceRow } from '../storage/source.entity';
import type { Pointer } from './pointers';

/** As it is kept beside the source, where each search sees whether they have changed. */
export const synonymsHashOf = ({ synonyms }: Source): string | null =>
  synonyms?.length ? hash('sha256', JSON.stringify(synonyms), 'base64url') : null;

/** Synonyms apply to the query, so a change of them needs no new index. */
@Injectable()
export class SourceSynonyms {
  private readonly byHash = new LRUCache<string, Synonyms>({ max: 1000 });

  constructor(private readonly db: Database) {}

  async of(pointer?: Pointer): Promise<Synonyms | undefined> {
    if (!pointer?.synonymsHash) return undefined;
    const known = this.byHash.get(pointer.synonymsHash);
    if (known) return known;
    // The source may have been saved since the pointer was read, so they go under their own hash.
    const row = await this.db.manager.findOneBy(SourceRow, { key: pointer.key });
    if (!row?.synonymsHash) return undefined;
    const synonyms = new Synonyms(row.definition.synonyms ?? []);
    this.byHash.set(row.synonymsHash, synonyms);
    return synonyms;
  }
}
