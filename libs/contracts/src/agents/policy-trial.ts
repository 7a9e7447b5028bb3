// An action's policy, tried on sample values.
import type { JsonObject } from '@wakil/json';
import { Decision } from '../runs/checks';
import { Quote } from '../runs/runs';
import { AnyObject, Choice, Flag, Instant, Nested, Text } from '../shapes/fields';
import { Agent } from './agent';

export class NewPolicyTrial {
  @Nested(() => Agent, { optional: true, description: 'To try in place of the saved draft' }) agent?: Agent;
  @AnyObject({ optional: true }) args?: JsonObject;
  @AnyObject({ optional: true, description: 'Sample context, for a private action' }) context?: JsonObject;
  @AnyObject({ optional: true, description: "Each lookup's result, by its name. No lookup is made" })
  lookups?: JsonObject;
  @Instant({ optional: true, description: 'The present unless given' }) now?: string;
}

export class PolicyTrial {
  @Choice(['allowed', 'refused']) verdict!: 'allowed' | 'refused';
  @Text({ optional: true, description: 'What the visitor would be told of a refusal' }) message?: string;
  @Nested(() => Decision, { optional: true, description: 'What refused it, or calls for an approval' })
  decision?: Decision;
  @Nested(() => Quote, { optional: true, description: 'The card, unless it is refused' }) quote?: Quote;
  @Flag() needsApproval!: boolean;
}
