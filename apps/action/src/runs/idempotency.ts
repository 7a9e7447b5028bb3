import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { actorOf, type Caller, faultAt, type NewRun, Problem } from '@wakil/contracts';
import { inOrder, stringifyJson } from '@wakil/json';
import { because } from '@wakil/phrases';
import { hashToken } from '@wakil/sealing';
import { Repository } from 'typeorm';
import { IdempotencyRow } from './idempotency.entity';

/** Idempotency-Key: a caller's key stands for one request, and so for one run. */
@Injectable()
export class Idempotency {
  constructor(@InjectRepository(IdempotencyRow) private readonly rows: Repository<IdempotencyRow>) {}

  /** The id of the key's run. With `newId`, a key that is new is given that id. */
  async runFor(key: string, request: NewRun, caller: Caller, newId?: string): Promise<string | undefined> {
    if (!/^[ -~]{1,255}$/.test(key))
      throw Problem.of('invalid_request', [faultAt('Idempotency-Key', because('run.bad_idempotency_key'))]);
    const name = hashToken(`${actorOf(caller)} ${key}`);
    // Salted with the key, which is not stored, so that a short sensitive argument cannot be guessed from it.
    const digest = hashToken(`${key} ${stringifyJson(inOrder({ ...request, args: request.args ?? {} }))}`);
    const known = await (newId ? this.claim({ name, digest, runId: newId }) : this.rows.findOneBy({ name }));
    if (known && known.digest !== digest)
      throw new Problem('idempotency_conflict', because('run.idempotency_key_reused'));
    return known?.runId;
  }

  /** Stores the row unless its name is taken, and gives the one that is stored. */
  private async claim(
    row: Omit<IdempotencyRow, 'createdAt'>,
  ): Promise<Pick<IdempotencyRow, 'runId' | 'digest'>> {
    const { raw } = (await this.rows
      .createQueryBuilder()
      .insert()
      .values({ ...row, createdAt: new Date() })
      .orUpdate(['name'], ['name'])
      .returning('run_id AS "runId", digest')
      .execute()) as { raw: [IdempotencyRow] };
    return raw[0];
  }
}
