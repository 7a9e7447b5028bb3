import { Flag, Instant, Nested, Text, Whole } from '../shapes/fields';
import { UUID } from '../shapes/formats';
import { NamedPath } from '../shapes/paths';
import { Difference } from './differences';

export class PublishingSetting {
  @Flag({
    optional: true,
    description: 'A second person approves each publication, a rollback, and a change of this',
  })
  needsApproval?: boolean;
}

/** It has one of the two. */
export class Publication {
  @Whole({ optional: true, description: 'The version that runs now' }) version?: number;
  @Text({ optional: true, description: 'Nothing was published. This request waits for a second person' })
  requestId?: string;
}

export class PublishRequestPath extends NamedPath {
  @Text({ format: UUID }) requestId!: string;
}

export class PublishRequest {
  @Text() id!: string;
  @Text() requestedBy!: string;
  @Instant() requestedAt!: Date;
  @Whole({ optional: true, description: 'The version that it rolls back to' }) rollbackTo?: number;
  @Flag({ description: 'Whether the caller counts as a second person' }) mayApprove!: boolean;
  @Nested(() => Difference, { list: true, description: 'From what runs now to what would run' })
  differences!: Difference[];
}

export class PublishRequestList {
  @Nested(() => PublishRequest, { list: true, description: 'An agent has one at most' })
  items!: PublishRequest[];
}
