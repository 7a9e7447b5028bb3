import { personalOwner } from '@wakil/contracts';
import { defineService, digestKeyResealer, DigestKeyRow, sealedColumn } from '@wakil/service';
import { ActionModule } from './action.module';
import { ErasureRow } from './erasure/erasure.entity';
import { IdempotencyRow } from './runs/idempotency.entity';
import { MARK_RESTORED } from './steps/restores';
import { CeilingRow } from './storage/ceiling.entity';
import { migrations } from './storage/migrations';
import { internalOwner, RunRow } from './storage/run.entity';
import { ShareRow } from './storage/share.entity';
import { trims } from './storage/trims';

export const actionService = defineService({
  name: 'action',
  module: ActionModule,
  replicates: ['agent', 'version', 'secret'],
  entities: [RunRow, IdempotencyRow, ErasureRow, ShareRow, CeilingRow, DigestKeyRow],
  migrations,
  trims,
  afterRestore: MARK_RESTORED,
  resealers: [
    digestKeyResealer,
    sealedColumn('runs', 'personal', personalOwner),
    sealedColumn('runs', 'held', internalOwner),
  ],
});
