import { Controller } from '@nestjs/common';
import { type Answer, type Ask, modelUrlOf, Problem, under } from '@wakil/contracts';
import { modelKeyFaults } from '@wakil/drafts';
import { Answers } from '@wakil/messaging';
import { Settings } from '@wakil/settings';
import { Changes } from '../changes/changes';
import { checkModel } from './check-model';
import { findAgent } from './drafts';
import { teamScope } from './team-scope';

/** Config's part in a model's Test. The conversation service makes the calls. */
@Controller()
export class ModelTestsController {
  constructor(
    private readonly changes: Changes,
    private readonly settings: Settings,
  ) {}

  @Answers('config.modelTest')
  admit({ agentId, model, actor }: Ask<'config.modelTest'>): Promise<Answer<'config.modelTest'>> {
    const { settings } = this;
    return this.changes.make(async ({ tx, record }) => {
      const { draft } = await findAgent(tx, agentId);
      const { secretHosts, explain } = await teamScope(tx, draft.team);
      const scope = { settings, secretHosts };
      const faults = [...under('model', checkModel(model, scope)), ...modelKeyFaults({ model })];
      if (faults.length) throw Problem.of('invalid_definition', faults.map(explain));
      const host = URL.parse(modelUrlOf(model) ?? settings.model?.url ?? '')?.hostname;
      record('tested', { kind: 'agent', id: agentId, actor, method: 'POST', host });
      return { dailyTokens: draft.model?.dailyTokens };
    });
  }
}
