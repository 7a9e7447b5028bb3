import { Body, Controller } from '@nestjs/common';
import { ActionTest, type Caller, NewActionTest } from '@wakil/contracts';
import { CurrentCaller, Route } from '@wakil/service';
import { ActionTests } from './action-tests';

@Controller()
export class ActionTestsController {
  constructor(private readonly tests: ActionTests) {}

  @Route('POST', '/v1/agents/test', {
    allow: ['builder'],
    forTeams: true,
    summary: 'Send an unsaved action once, with no confirmation',
    reply: ActionTest,
  })
  run(@Body() test: NewActionTest, @CurrentCaller() caller: Caller): Promise<ActionTest> {
    return this.tests.run(test, caller);
  }
}
