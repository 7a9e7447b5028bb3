import type { JsonObject } from '@wakil/json';
import { Team } from '../access/teams';
import { Arg } from '../calls/arg';
import { Condition } from '../calls/condition';
import { HttpRequest } from '../calls/http-request';
import { type Language, LANGUAGES } from '../language';
import { AnyObject, Choice, Flag, Instant, Nested, OneOf, Text, Whole } from '../shapes/fields';
import { type Pagination, PAGINATIONS } from './pagination';
import { Sync } from './syncs';
import { SYNONYM_GROUP } from './synonyms';

const Path = (description: string) => Text({ optional: true, min: 1, max: 1000, description });

/** JSONPaths that say where the records are. Wakil finds whatever is left out. */
export class RecordMapping {
  @Path('The list, in the reply') path?: string;
  @Path('In one record, like the rest') id?: string;
  @Path('HTML becomes text') title?: string;
  @Path('HTML becomes text, and several matches are joined') text?: string;
  @Path('A web address') url?: string;
}

export class SourceFile {
  @Text({ min: 1, max: 500, description: "In a file for `wakil apply`, its path from that file's folder" })
  name!: string;
  @Text({ optional: true, max: 64, description: 'As the upload gave it. `wakil apply` fills it in' })
  sha256?: string;
  @Text({ optional: true, min: 1, max: 2000, description: 'Where visitors can read it, for links in hits' })
  link?: string;
}

export class UploadedFile {
  @Text() sha256!: string;
  @Whole() bytes!: number;
}

export class Source {
  static readonly reported = [
    'id',
    'revision',
    'live',
    'recordCount',
    'pendingEmbeddings',
    'lastSync',
    'nextSyncAt',
  ];

  @Text({ min: 1, max: 200 }) name!: string;
  @Team() team?: string;
  @Text({ optional: true, max: 4000 }) description?: string;
  @Choice(LANGUAGES, { optional: true }) language?: Language;
  @Nested(() => Arg, {
    optional: true,
    list: { max: 100 },
    description: 'Parameters. One with no default makes the source live',
  })
  args?: Arg[];
  @Nested(() => HttpRequest, { optional: true }) request?: HttpRequest;
  @Nested(() => SourceFile, { optional: true, description: 'In place of a request' }) file?: SourceFile;
  @Nested(() => Condition, { optional: true, list: { max: 100 } }) success?: Condition[];
  @Nested(() => RecordMapping, { optional: true }) records?: RecordMapping;
  @Text({
    optional: true,
    min: 1,
    max: 200,
    list: { max: 200 },
    description:
      'The other fields that are shown and searched, with dots for one inside another. Unless given: price, stock, sku, brand, category and date',
  })
  show?: string[];
  @Text({
    optional: true,
    max: 500,
    format: SYNONYM_GROUP,
    list: { max: 2000 },
    description: 'Groups of words or phrases that find each other, each written with commas: "sofa, couch"',
  })
  synonyms?: string[];
  @OneOf(PAGINATIONS, { optional: true }) pagination?: Pagination;
  @Text({ optional: true, min: 1, max: 200, description: 'A duration like 1h, or a cron expression in UTC' })
  refresh?: string;
}

export class SourceToTest extends Source {
  @AnyObject({ optional: true, description: 'Values for the parameters' }) sample?: JsonObject;
}

export class SavedSource extends Source {
  @Text() id!: string;
  @Text({ description: 'Changes whenever the definition does' }) revision!: string;
  @Flag({ description: 'Called for each lookup, and never synced' }) live!: boolean;
  @Whole() recordCount!: number;
  @Whole({ description: 'Passages with no vector yet' }) pendingEmbeddings!: number;
  @Nested(() => Sync, { optional: true }) lastSync?: Sync;
  @Instant({ optional: true }) nextSyncAt?: Date;
}

export class SourceList {
  @Nested(() => SavedSource, { list: true }) items!: SavedSource[];
}
