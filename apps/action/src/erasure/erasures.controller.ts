import { Controller } from '@nestjs/common';
import type { WakilEvent } from '@wakil/contracts';
import { OnEvents } from '@wakil/messaging';
import { Erasures } from './erasures';

@Controller()
export class ErasuresController {
  constructor(private readonly erasures: Erasures) {}

  @OnEvents({ service: 'action', name: 'erasures', streams: ['sessions'] })
  async erase(events: WakilEvent<'sessions'>[]): Promise<void> {
    const erasures = events.filter(({ type }) => type === 'wakil.session.erased').map(({ data }) => data);
    if (erasures.length) await this.erasures.erase(erasures);
  }
}
