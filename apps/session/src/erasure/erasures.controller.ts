import { Body, Controller } from '@nestjs/common';
import { actorOf, type Caller, Erasure, NewErasure } from '@wakil/contracts';
import { CurrentCaller, Route } from '@wakil/service';
import { Erasures } from './erasures';

@Controller()
export class ErasuresController {
  constructor(private readonly erasures: Erasures) {}

  @Route('POST', '/v1/sessions/erasures', {
    allow: ['admin'],
    summary: 'Erase a visitor from every service',
    reply: Erasure,
  })
  erase(@Body() visitor: NewErasure, @CurrentCaller() caller: Caller): Promise<Erasure> {
    return this.erasures.erase(visitor, actorOf(caller));
  }
}
