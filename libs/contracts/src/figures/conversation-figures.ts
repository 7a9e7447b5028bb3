import { Choice, Decimal, Instant, Nested, Text, Whole } from '../shapes/fields';
import type { PeriodStep } from './period';

export class Cost {
  @Text() currency!: string;
  @Decimal() amount!: number;
}

export class ConversationCounts {
  @Whole({ description: 'Those that began in the period, and in which the visitor wrote' })
  conversations!: number;
  @Whole({ description: 'Those that have been in the inbox' }) handedOff!: number;
  @Whole({ description: 'Of the rest, those with an unanswered question' }) unanswered!: number;
  @Whole({ description: 'Those with neither' }) handled!: number;
  @Decimal({ optional: true, description: 'From 0 to 1. Absent with no conversations' })
  handledShare?: number;
  @Whole({ description: 'Given in the period' }) goodRatings!: number;
  @Whole() badRatings!: number;
  @Whole({ description: 'Also those of previews and tests' }) inputTokens!: number;
  @Whole() outputTokens!: number;
  @Nested(() => Cost, { list: true, description: 'One for each currency' }) costs!: Cost[];
  @Whole({ description: 'Tokens that are in no cost, since their model has no price' })
  unpricedTokens!: number;
}

export class StepConversationCounts extends ConversationCounts {
  @Instant({ description: 'When the step begins' }) time!: Date;
}

export class AgentConversationCounts extends ConversationCounts {
  @Text() agentId!: string;
}

export class ConversationFigures {
  @Choice(['hour', 'day']) step!: PeriodStep;
  @Nested(() => ConversationCounts) total!: ConversationCounts;
  @Nested(() => StepConversationCounts, { list: true, description: 'Every step, oldest first' })
  series!: StepConversationCounts[];
  @Nested(() => AgentConversationCounts, { list: true, description: 'Busiest first' })
  agents!: AgentConversationCounts[];
}
