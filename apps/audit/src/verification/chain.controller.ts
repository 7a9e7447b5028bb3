import { Body, Controller } from '@nestjs/common';
import { Checkpoint, Verification, VerifyRequest } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { Transport } from '@wakil/messaging';
import { Route } from '@wakil/service';
import { Chain, readHead } from '../chain/chain';
import { Verifier } from './verifier';

@Controller()
export class ChainController {
  constructor(
    private readonly db: Database,
    private readonly transport: Transport,
    private readonly chain: Chain,
    private readonly verifier: Verifier,
  ) {}

  @Route('GET', '/v1/audit/checkpoint', {
    allow: ['auditor'],
    summary: 'Get a signed checkpoint to keep elsewhere',
    reply: Checkpoint,
  })
  async checkpoint(): Promise<Checkpoint> {
    await this.transport.catchUp();
    return this.chain.key.checkpoint(await readHead(this.db.manager), new Date().toISOString());
  }

  @Route('POST', '/v1/audit/verify', {
    allow: ['auditor'],
    summary: 'Check that the log is as it was written',
    reply: Verification,
  })
  async verify(@Body() { checkpoints }: VerifyRequest): Promise<Verification> {
    await this.transport.catchUp();
    return this.verifier.verify(checkpoints);
  }
}
