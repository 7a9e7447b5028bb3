import { Choice, Decimal, Instant, Nested, Text, Whole } from '../shapes/fields';
import { ACTION_ID, ID } from '../shapes/formats';

export class FiguresQuery {
  @Text({ optional: true, format: ID }) agentId?: string;
  @Text({ optional: true, format: ACTION_ID }) actionId?: string;
  @Instant({ optional: true, description: 'A day before `to` unless given' }) from?: string;
  @Instant({ optional: true, description: 'Now unless given' }) to?: string;
  @Choice(['hour', 'day'], { optional: true, description: 'In UTC. Hours for up to three days unless given' })
  step?: 'hour' | 'day';
}

export class RunFigures {
  @Whole({ description: 'Runs that have ended' }) runs!: number;
  @Whole({ description: 'Those with the status error or timeout' }) errors!: number;
  @Decimal({ description: 'From 0 to 1' }) errorRate!: number;
  @Whole({ optional: true, description: 'Absent where no run sent a request' }) p50Ms?: number;
  @Whole({ optional: true }) p95Ms?: number;
  @Whole({ optional: true }) p99Ms?: number;
}

export class StepFigures extends RunFigures {
  @Instant({ description: 'When the step begins' }) time!: Date;
}

export class AgentFigures extends RunFigures {
  @Text() agentId!: string;
}

export class ActionFigures extends AgentFigures {
  @Text() actionId!: string;
}

export class Figures {
  @Choice(['hour', 'day']) step!: 'hour' | 'day';
  @Nested(() => RunFigures) total!: RunFigures;
  @Nested(() => StepFigures, { list: true, description: 'Every step, oldest first' }) series!: StepFigures[];
  @Nested(() => AgentFigures, { list: true, description: 'Busiest first' }) agents!: AgentFigures[];
  @Nested(() => ActionFigures, { list: true, description: 'Busiest first' }) actions!: ActionFigures[];
}
