import type { Json, JsonObject } from '@wakil/json';
import { ShownRequest } from '../calls/shown-request';
import { Failure } from '../problems/problem';
import { AnyObject, AnyValue, Flag, Nested, Text, Whole } from '../shapes/fields';
import { Skipped } from './syncs';

export {
  bareName,
  isPublicName,
  isWordingName,
  onlyNameIn,
  namesFor,
  PUBLIC_FIELDS,
  type RecordPart,
} from './field-names';
export {
  asRecord,
  dottedName,
  fieldRule,
  keepMembers,
  namesIn,
  showsField,
  usual,
  type Visibility,
} from './shown-fields';
export { nothingShown, shownReply } from './shown-reply';

export class RecordContent {
  @Text() title!: string;
  @Text() text!: string;
  @Text({ optional: true }) url?: string;
  @AnyObject({ description: "The record's other fields, as far as its source shows them" })
  fields!: JsonObject;
}

export class SourceRecord extends RecordContent {
  @Text() id!: string;
}

/** What the first page of a source gives. */
export class SourceTest {
  @Flag() success!: boolean;
  @Whole({ optional: true }) httpStatus?: number;
  @AnyValue({ description: 'The decoded reply, with secrets masked' }) response!: Json;
  @Whole() durationMs!: number;
  @Nested(() => SourceRecord, { list: true, description: 'The first ones, as a hit would show them' })
  records!: SourceRecord[];
  @Text({ optional: true, list: true, description: 'The fields of those records that are not shown' })
  hidden?: string[];
  @AnyValue({ optional: true, description: "What an agent would get of a live source's reply" }) shown?: Json;
  @Text({ optional: true, description: 'Where the list is' }) path?: string;
  @Text({
    optional: true,
    list: true,
    description: 'Where it may be, if that is unclear. Set `records.path` to one',
  })
  candidates?: string[];
  @Flag({ optional: true, description: 'Whether a sync would ask for another page' }) hasNextPage?: boolean;
  @Nested(() => Skipped, { optional: true }) skipped?: Skipped;
  @Nested(() => Failure, { optional: true }) error?: Failure;
  @Nested(() => ShownRequest, { optional: true }) request?: ShownRequest;
}

export class RecordQuery {
  @Whole({ optional: true, min: 0, description: 'How many to pass over' }) offset?: number;
  @Whole({ optional: true, min: 1, max: 100, description: '20 unless given' }) limit?: number;
}

export class RecordPage {
  @Nested(() => SourceRecord, { list: true }) items!: SourceRecord[];
  @Whole() total!: number;
}
