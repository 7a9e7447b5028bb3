import { PeriodQuery } from '../figures/period';
import { Choice, Decimal, Instant, Nested, Text, Whole } from '../shapes/fields';
import { ACTION_ID } from '../shapes/formats';

export class FiguresQuery extends PeriodQuery {
  @Text({ optional: true, format: ACTION_ID }) actionId?: string;
}

export class RunFigures {
  @Whole({ description: 'Runs that have ended' }) runs!: number;
  @Whole({ description: 'Those with the status error or timeout, but for the abandoned and the refused' })
  errors!: number;
  @Whole({ description: 'Those that were cancelled or rejected, or whose card or approval expired' })
  abandoned!: number;
  @Whole({ description: 'Those that a rule or a limit refused' }) refused!: number;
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
