import { Instant, Nested, Text } from '../shapes/fields';
import { UUID } from '../shapes/formats';
import { Page } from '../shapes/paging';

export class UnansweredQuestion {
  @Text() id!: string;
  @Text() conversationId!: string;
  @Text() text!: string;
  @Instant() time!: Date;
}

export class UnansweredPage extends Page {
  @Nested(() => UnansweredQuestion, { list: true }) items!: UnansweredQuestion[];
}

export class QuestionGroup {
  @Nested(() => UnansweredQuestion, { list: true, description: 'Questions that are alike, newest first' })
  questions!: UnansweredQuestion[];
}

export class QuestionGroups {
  @Nested(() => QuestionGroup, {
    list: true,
    description: 'Of the latest 1,000 questions, the largest group first',
  })
  items!: QuestionGroup[];
  @Text({
    list: true,
    description: 'The sources that the published agent searches, where an answer would be found',
  })
  sources!: string[];
}

export class QuestionsToClose {
  @Text({ format: UUID, list: { min: 1, max: 1000 } }) ids!: string[];
}
