import type { JsonObject } from '@wakil/json';
import { Comparison } from '../calls/condition';
import { AnyObject, Choice, Decimal, Nested, Text, Whole } from '../shapes/fields';
import { ACTION_ID, ID } from '../shapes/formats';

export const MAX_ASSISTANT_RUNS = 4;
const TEXT_LENGTH = 20_000;

const Branch = (description?: string) => Text({ optional: true, format: ID, description });
const Template = (options: { optional?: boolean; description?: string } = {}) =>
  Text({ min: 1, max: TEXT_LENGTH, ...options });
const BACK = 'Left out, the flow goes back to its last question';

export class Position {
  @Decimal() x!: number;
  @Decimal() y!: number;
}

class AnyNode {
  @Text({ format: ID }) id!: string;
  @Nested(() => Position, { optional: true, description: 'On the canvas' }) position?: Position;
}

class LeadingNode extends AnyNode {
  @Branch('Left out, the flow ends') next?: string;
}

class FallibleNode extends LeadingNode {
  @Branch(BACK) onError?: string;
}

export class MessageNode extends LeadingNode {
  @Choice(['message']) type!: 'message';
  @Template() text!: string;
  @Text({ optional: true, format: ID, list: { max: 20 }, description: 'Nodes to show as its references' })
  from?: string[];
}

export class QuestionChoice {
  @Text({ min: 1, max: 200 }) label!: string;
  @Branch("The question's own unless given") next?: string;
}

export class QuestionNode extends LeadingNode {
  @Choice(['question']) type!: 'question';
  @Template({ optional: true }) text?: string;
  @Nested(() => QuestionChoice, { optional: true, list: { min: 1, max: 30 } }) choices?: QuestionChoice[];
  @Branch('For an answer that is none of the choices. Left out, it is asked again') onOther?: string;
}

export class LoginNode extends LeadingNode {
  @Choice(['login']) type!: 'login';
  @Template({ optional: true }) text?: string;
  @Branch(BACK) onCancel?: string;
}

export class LogoutNode extends LeadingNode {
  @Choice(['logout']) type!: 'logout';
}

export class ActionNode extends FallibleNode {
  @Choice(['action']) type!: 'action';
  @Text({ format: ACTION_ID }) action!: string;
  @AnyObject({ optional: true, description: 'Strings in them may hold variables' }) args?: JsonObject;
  @Branch(BACK) onCancel?: string;
  @Branch(BACK) onUnknown?: string;
}

export class SearchNode extends FallibleNode {
  @Choice(['search']) type!: 'search';
  @Text({ format: ID, list: { min: 1, max: 100 } }) sources!: string[];
  @Template() query!: string;
  @Whole({ optional: true, min: 1, max: 10, description: '3 unless given' }) topK?: number;
  @Decimal({ optional: true, min: 0, max: 1 }) minScore?: number;
  @Branch('`next` unless given') onEmpty?: string;
}

export class AnswerNode extends FallibleNode {
  @Choice(['answer']) type!: 'answer';
  @Template() input!: string;
  @Text({ format: ID, list: { min: 1, max: 20 }, description: 'The search nodes that it answers from' })
  from!: string[];
  @Text({ optional: true, max: TEXT_LENGTH }) instructions?: string;
  @Branch('When they hold no answer; `next` unless given') onEmpty?: string;
}

export class AssistantNode extends FallibleNode {
  @Choice(['assistant']) type!: 'assistant';
  @Template() input!: string;
  @Text({ optional: true, max: TEXT_LENGTH }) instructions?: string;
  @Text({ format: ACTION_ID, list: { min: 1 } }) actions!: string[];
  @Whole({ optional: true, min: 0, max: MAX_ASSISTANT_RUNS, description: '4 unless given' }) maxRuns?: number;
  @Whole({ optional: true, min: 0, max: 20, description: 'Earlier turns that it sees; none unless given' })
  history?: number;
}

export class ConditionNode extends LeadingNode {
  @Choice(['condition']) type!: 'condition';
  @Template() value!: string;
  @Nested(() => Comparison, { description: 'If all of it holds, the flow goes to `next`' }) test!: Comparison;
  @Branch('Left out, the flow ends') otherwise?: string;
}

export class HandoffNode extends LeadingNode {
  @Choice(['handoff']) type!: 'handoff';
  @Template({ optional: true }) text?: string;
}

export class EndNode extends AnyNode {
  @Choice(['end']) type!: 'end';
  @Template({ optional: true }) text?: string;
}
