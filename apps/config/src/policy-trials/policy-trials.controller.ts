import { Body, Controller, Param } from '@nestjs/common';
import { type ActionHistory, ActionPath, type Ask, NewPolicyTrial, PolicyTrial } from '@wakil/contracts';
import { Answers } from '@wakil/messaging';
import { Route } from '@wakil/service';
import { PolicyTrials } from './policy-trials';

@Controller()
export class PolicyTrialsController {
  constructor(private readonly trials: PolicyTrials) {}

  @Route('POST', '/v1/agents/:id/actions/:actionId/try', {
    allow: ['builder'],
    agent: 'params.id',
    summary: "Try a draft action's policy on sample values. Nothing is sent",
    reply: PolicyTrial,
    bodyLimit: 'agentBytes',
  })
  run(@Param() { id, actionId }: ActionPath, @Body() trial: NewPolicyTrial): Promise<PolicyTrial> {
    return this.trials.run(id, actionId, trial);
  }

  @Answers('config.actionHistory')
  history(action: Ask<'config.actionHistory'>): Promise<ActionHistory> {
    return this.trials.history(action);
  }
}
