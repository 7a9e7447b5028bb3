// An action's policy: what it reads first, what must hold, who must agree, and how its outcome is learnt.
import type { JsonObject } from '@wakil/json';
import { DURATION } from '../shapes/duration';
import { AnyObject, Decimal, Flag, Nested, Text, Whole } from '../shapes/fields';
import { ACTION_ID, ID } from '../shapes/formats';

export const MAX_LOOKUPS = 10;
export const DEFAULT_APPROVAL_FOR = '7d';
export const DEFAULT_SETTLE = { every: '10s', for: '1d' };

const Cel = (description: string, optional = true) => Text({ optional, min: 1, max: 4000, description });
const Sentence = (description: string, optional = true) => Text({ optional, min: 1, max: 2000, description });

export class LookupSetting {
  @Text({ format: ACTION_ID, description: 'An action that only reads' }) action!: string;
  @AnyObject({ optional: true, description: 'Strings in them may hold `args`, `context` and other lookups' })
  args?: JsonObject;
  @Sentence('What the visitor is told if the API has no such thing') otherwise?: string;
}

export class Rule {
  @Text({ optional: true, format: ID, description: "Names it in a refusal's `refusedBy`" }) id?: string;
  @Cel('CEL over `args`, `context`, the lookups and `now`', false) require!: string;
  @Sentence('What the visitor is told if it does not hold', false) otherwise!: string;
}

export class Limit {
  @Text({ optional: true, format: ID, description: "Names it in a refusal's `refusedBy`" }) id?: string;
  @Text({ format: DURATION, description: 'Any period of this length' }) per!: string;
  @Whole({ optional: true, min: 1, description: 'The most runs' }) count?: number;
  @Cel('CEL for the amount that a run adds') sum?: string;
  @Decimal({ optional: true, min: 0, description: 'The greatest sum' }) atMost?: number;
  @Cel("CEL for what it is counted by. The visitor's account unless given") by?: string;
  @Sentence('What the visitor is told if it would be passed') otherwise?: string;
}

export class CardRow {
  @Text({ min: 1, max: 300 }) label!: string;
  @Text({ min: 1, max: 2000 }) value!: string;
}

export class ConfirmSetting {
  @Flag({
    optional: true,
    description: 'Unless given: on where there is a confirm setting, and for every HTTP method but GET',
  })
  enabled?: boolean;
  @Text({ optional: true, min: 1, max: 300, description: 'Liquid over `args`, `context` and the lookups' })
  title?: string;
  @Nested(() => CardRow, {
    optional: true,
    list: { max: 50 },
    description: 'Liquid, like the title. They take the place of the arguments that they draw on',
  })
  rows?: CardRow[];
  @Text({ optional: true, min: 1, max: 60 }) confirmLabel?: string;
  @Text({ optional: true, min: 1, max: 60 }) cancelLabel?: string;
}

export class ApprovalSetting {
  @Cel('CEL, like a rule. Every run needs approval unless given') when?: string;
  @Text({
    optional: true,
    format: DURATION,
    description: `How long it waits; ${DEFAULT_APPROVAL_FOR} unless given`,
  })
  for?: string;
}

export class SettleSetting {
  @Text({
    optional: true,
    format: ACTION_ID,
    description: 'A read that tells. Without one, the API calls back',
  })
  action?: string;
  @AnyObject({
    optional: true,
    description: "Strings in them may also hold `run.id`, and the write's own reply as `result`",
  })
  args?: JsonObject;
  @Text({ optional: true, format: DURATION, description: `${DEFAULT_SETTLE.every} unless given` })
  every?: string;
  @Text({ optional: true, format: DURATION, description: `${DEFAULT_SETTLE.for} unless given` }) for?: string;
  @Cel("CEL over the write's `result` and `httpStatus`: it is not done yet") pending?: string;
  @Cel("CEL over the status action's `result` and `httpStatus`") completed?: string;
  @Cel('The same, for a write that had no effect') failed?: string;
}
