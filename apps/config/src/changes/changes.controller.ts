import { Controller } from '@nestjs/common';
import type { Answer, Ask } from '@wakil/contracts';
import { Answers } from '@wakil/messaging';
import { Changes } from './changes';

@Controller()
export class ChangesController {
  constructor(private readonly changes: Changes) {}

  @Answers('config.changes')
  async after({ after, kinds }: Ask<'config.changes'>): Promise<Answer<'config.changes'>> {
    // The position first: a change made between the two reads is then asked for again, not skipped.
    const latest = await this.changes.table.position();
    return { latest, changes: latest > after ? await this.changes.table.after(after, kinds) : [] };
  }
}
