import { Nested, Text } from '../shapes/fields';
import { ID } from '../shapes/formats';
import { NamedPath } from '../shapes/paths';

export class AnswerPath extends NamedPath {
  @Text({ format: ID }) answerId!: string;
}

/** A record that a builder writes into a source. It is searched with the source's own, and no sync touches it. */
export class NewWrittenAnswer {
  @Text({ min: 1, max: 1000, description: "The record's title" }) question!: string;
  @Text({ min: 1, max: 8000 }) text!: string;
}

export class WrittenAnswer extends NewWrittenAnswer {
  @Text() id!: string;
}

export class WrittenAnswerList {
  @Nested(() => WrittenAnswer, { list: true, description: 'The last that was saved comes first' })
  items!: WrittenAnswer[];
}
