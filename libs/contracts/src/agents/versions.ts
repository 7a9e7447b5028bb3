import { Fault } from '../problems/problem';
import { Instant, Nested, Text, Whole } from '../shapes/fields';
import { ACTION_ID } from '../shapes/formats';
import { NamedPath } from '../shapes/paths';
import { Agent } from './agent';
import { Difference } from './differences';

const VERSION = { min: 1, max: 2 ** 31 - 1 };

export class VersionNumber {
  @Whole(VERSION) version!: number;
}

export class VersionPath extends NamedPath {
  @Whole(VERSION) version!: number;
}

export class VersionSummary extends VersionNumber {
  @Instant() publishedAt!: Date;
  @Text() publishedBy!: string;
  @Text({ optional: true, description: 'The second person' }) approvedBy?: string;
}

export class VersionList {
  @Nested(() => VersionSummary, { list: true }) items!: VersionSummary[];
}

export class AgentVersion extends VersionSummary {
  @Nested(() => Agent) agent!: Agent;
}

export class DiffQuery {
  @Whole({ ...VERSION, optional: true, description: 'The published version unless given' }) from?: number;
  @Whole({ ...VERSION, optional: true, description: 'The draft unless given' }) to?: number;
}

export class Diff {
  @Nested(() => Difference, { list: true }) differences!: Difference[];
}

export class ActionPath extends NamedPath {
  @Text({ format: ACTION_ID }) actionId!: string;
}

export class ActionNeeds {
  @Text() id!: string;
  @Text({ list: true }) context!: string[];
  @Text({ list: true }) secrets!: string[];
}

export class DraftCheck {
  @Nested(() => Fault, { list: true, description: 'What keeps the draft from being published' })
  faults!: Fault[];
  @Nested(() => Fault, {
    list: true,
    description: 'What has no effect, or a channel cannot show. It can still be published',
  })
  warnings!: Fault[];
  @Nested(() => ActionNeeds, { list: true, description: 'For each action with no fault' })
  needs!: ActionNeeds[];
}
