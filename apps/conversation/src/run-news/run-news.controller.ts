import { Controller } from '@nestjs/common';
import type { WakilEvent } from '@wakil/contracts';
import { OnEvents } from '@wakil/messaging';
import { RunNews } from './run-news';

@Controller()
export class RunNewsController {
  constructor(private readonly news: RunNews) {}

  @OnEvents({ service: 'conversation', name: 'runs', streams: ['deferred-runs'] })
  hear(events: WakilEvent<'deferred-runs'>[]): Promise<void> {
    return this.news.mark(events.map(({ data }) => data.conversationId));
  }
}
