import { Body, Controller, Param } from '@nestjs/common';
import { AnswerPath, type Caller, NamedPath, NewWrittenAnswer, WrittenAnswerList } from '@wakil/contracts';
import { CurrentCaller, Route } from '@wakil/service';
import { WrittenAnswers } from './written-answers';

@Controller()
export class AnswersController {
  constructor(private readonly answers: WrittenAnswers) {}

  @Route('GET', '/v1/knowledge/:id/answers', {
    allow: ['builder'],
    forTeams: true,
    summary: 'List the answers that were written into a source',
    reply: WrittenAnswerList,
  })
  async list(@Param() { id }: NamedPath, @CurrentCaller() caller: Caller): Promise<WrittenAnswerList> {
    return { items: await this.answers.list(id, caller) };
  }

  @Route('PUT', '/v1/knowledge/:id/answers/:answerId', {
    allow: ['builder'],
    forTeams: true,
    summary: 'Write an answer into a source, where the next search finds it',
  })
  save(
    @Param() { id, answerId }: AnswerPath,
    @Body() answer: NewWrittenAnswer,
    @CurrentCaller() caller: Caller,
  ): Promise<void> {
    return this.answers.write(id, answerId, answer, caller);
  }

  @Route('DELETE', '/v1/knowledge/:id/answers/:answerId', {
    allow: ['builder'],
    forTeams: true,
    summary: 'Delete a written answer',
  })
  delete(@Param() { id, answerId }: AnswerPath, @CurrentCaller() caller: Caller): Promise<void> {
    return this.answers.write(id, answerId, undefined, caller);
  }
}
