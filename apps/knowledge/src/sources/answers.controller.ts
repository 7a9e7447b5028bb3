import { Body, Controller, Param } from '@nestjs/common';
import {
  actorOf,
  AnswerPath,
  type Caller,
  NamedPath,
  NewWrittenAnswer,
  WrittenAnswerList,
} from '@wakil/contracts';
import { CurrentCaller, Route } from '@wakil/service';
import { WrittenAnswers } from './written-answers';

@Controller()
export class AnswersController {
  constructor(private readonly answers: WrittenAnswers) {}

  @Route('GET', '/v1/knowledge/:id/answers', {
    allow: ['builder'],
    summary: 'List the answers that were written into a source',
    reply: WrittenAnswerList,
  })
  async list(@Param() { id }: NamedPath): Promise<WrittenAnswerList> {
    return { items: await this.answers.list(id) };
  }

  @Route('PUT', '/v1/knowledge/:id/answers/:answerId', {
    allow: ['builder'],
    summary: 'Write an answer into a source, where the next search finds it',
  })
  save(
    @Param() { id, answerId }: AnswerPath,
    @Body() answer: NewWrittenAnswer,
    @CurrentCaller() caller: Caller,
  ): Promise<void> {
    return this.answers.write(id, answerId, answer, actorOf(caller));
  }

  @Route('DELETE', '/v1/knowledge/:id/answers/:answerId', {
    allow: ['builder'],
    summary: 'Delete a written answer',
  })
  delete(@Param() { id, answerId }: AnswerPath, @CurrentCaller() caller: Caller): Promise<void> {
    return this.answers.write(id, answerId, undefined, actorOf(caller));
  }
}
