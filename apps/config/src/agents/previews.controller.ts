import { Controller } from '@nestjs/common';
import type { Answer, Ask } from '@wakil/contracts';
import { Answers } from '@wakil/messaging';
import { Publisher } from './publisher';

@Controller()
export class PreviewsController {
  constructor(private readonly publisher: Publisher) {}

  @Answers('config.draft')
  draft({ agentId }: Ask<'config.draft'>): Promise<Answer<'config.draft'>> {
    return this.publisher.runnableDraft(agentId);
  }
}
