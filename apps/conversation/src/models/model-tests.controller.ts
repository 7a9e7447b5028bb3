import { Body, Controller, Param } from '@nestjs/common';
import { actorOf, AgentPath, type Caller, ModelTest, NewModelTest } from '@wakil/contracts';
import { CurrentCaller, Route } from '@wakil/service';
import { ModelTests } from './model-tests';

@Controller()
export class ModelTestsController {
  constructor(private readonly tests: ModelTests) {}

  @Route('POST', '/v1/conversations/:agentId/model/test', {
    allow: ['builder'],
    agent: 'params.agentId',
    summary: 'Find out whether a model answers, streams and calls tools',
    reply: ModelTest,
  })
  run(
    @Param() { agentId }: AgentPath,
    @Body() { model }: NewModelTest,
    @CurrentCaller() caller: Caller,
  ): Promise<ModelTest> {
    return this.tests.run(agentId, model, actorOf(caller));
  }
}
