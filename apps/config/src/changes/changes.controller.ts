import { Controller } from '@nestjs/common';
import { Batcher } from '@wakil/background';
import type { Answer, Ask } from '@wakil/contracts';
import { Answers } from '@wakil/messaging';
import { Changes } from './changes';

@Controller()
export class ChangesController {
  // In one process, every service asks at the same moment. They share one reading, which begins after all have asked.
  private readonly readings = new Batcher<{ latest: number }>(
    async (askers) => {
      const latest = await this.changes.table.position();
      for (const asker of askers) asker.latest = latest;
    },
    { maxWeight: Infinity, weigh: () => 1 },
  );

  constructor(private readonly changes: Changes) {}

  @Answers('config.changes')
  async after({ after, kinds }: Ask<'config.changes'>): Promise<Answer<'config.changes'>> {
    // The position first: a change made between the two reads is then asked for again, not skipped.
    const reading = { latest: 0 };
    await this.readings.add(reading);
    const { latest } = reading;
    return { latest, changes: latest > after ? await this.changes.table.after(after, kinds) : [] };
  }
}
