import { Body, Controller, Param } from '@nestjs/common';
import { actorOf, type Caller, CreatedKey, KeyList, MintedPath, NewKey } from '@wakil/contracts';
import { CurrentCaller, Route } from '@wakil/service';
import { Keys } from './keys';

@Controller()
export class KeysController {
  constructor(private readonly keys: Keys) {}

  @Route('GET', '/v1/keys', { allow: ['admin'], summary: 'List the API keys', reply: KeyList })
  async list(): Promise<KeyList> {
    return { items: await this.keys.list() };
  }

  @Route('POST', '/v1/keys', {
    allow: ['admin'],
    summary: 'Create an API key',
    reply: CreatedKey,
    status: 201,
  })
  create(@Body() key: NewKey, @CurrentCaller() caller: Caller): Promise<CreatedKey> {
    return this.keys.create(key, caller);
  }

  @Route('DELETE', '/v1/keys/:id', { allow: ['admin'], summary: 'Revoke an API key' })
  revoke(@Param() { id }: MintedPath, @CurrentCaller() caller: Caller): Promise<void> {
    return this.keys.revoke(id, actorOf(caller));
  }
}
