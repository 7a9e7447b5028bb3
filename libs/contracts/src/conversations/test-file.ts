import type { JsonObject } from '@wakil/json';
import { RUN_STATUSES, type RunStatus, type Wait, WAITS } from '../runs/runs';
import { AnyObject, Choice, Flag, Nested, Text } from '../shapes/fields';
import { ACTION_ID, ID } from '../shapes/formats';
import { Mock, PreviewSetting } from './preview';

export class ExpectedRun {
  @Text({ format: ACTION_ID }) action!: string;
  @AnyObject({ optional: true, description: 'Each that is named must be equal. null means absent' })
  args?: JsonObject;
  @Choice(RUN_STATUSES, { optional: true, description: 'At the end of the step' }) status?: RunStatus;
  @Choice(WAITS, { optional: true }) waitingFor?: Wait;
  @Text({ optional: true, description: "The rule's or limit's id, or its path" }) refusedBy?: string;
}

/** One thing that the visitor or an operator does, and what must follow. */
export class TestStep {
  @Text({ optional: true, min: 1 }) say?: string;
  @Flag({ optional: true, description: 'Answers the confirmation that waits' }) confirm?: boolean;
  @Flag({ optional: true, description: 'Answers the login that waits' }) logIn?: boolean;
  @Flag({ optional: true, description: 'Decides, as an operator, the last run that waits for approval' })
  approve?: boolean;
  @Choice(['completed', 'error'], { optional: true, description: 'Says how the last open write ended' })
  settle?: 'completed' | 'error';
  @Nested(() => ExpectedRun, {
    optional: true,
    list: true,
    description: 'All that start or go on in this step, in order. An empty list means none',
  })
  runs?: ExpectedRun[];
  @Nested(() => Mock, {
    optional: true,
    list: { max: 1000 },
    description:
      "For the runs that start and the lookups that are made in this step, before the conversation's",
  })
  mocks?: Mock[];
  @Text({ optional: true, min: 1, description: 'In any letter case' }) replyContains?: string;
  @Text({ optional: true, min: 1, description: 'In any letter case. Labels and cards must lack it too' })
  replyLacks?: string;
  @Text({
    optional: true,
    list: true,
    description: 'The labels that are offered, in order. An empty list means none',
  })
  choices?: string[];
  @Flag({ optional: true, description: 'Whether a person is called' }) handoff?: boolean;
}

export class TestConversation extends PreviewSetting {
  @Text({ min: 1, max: 200 }) name!: string;
  @Nested(() => TestStep, { list: { min: 1 } }) steps!: TestStep[];
}

/** What `wakil test` replays. A conversation's own visitor and mocks come before the file's. */
export class TestFile extends PreviewSetting {
  @Text({ optional: true, format: ID, description: "The file's name unless given" }) agent?: string;
  @Nested(() => TestConversation, { list: { min: 1 } }) conversations!: TestConversation[];
}
