import { Injectable } from '@nestjs/common';
import { actorOf, type Caller, type NewRun, Problem } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { isJsonObject, stringifyJson } from '@wakil/json';
import { hashToken } from '@wakil/sealing';

export function inOrder(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(inOrder);
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(
    Object.keys(value)
      .sort()
      .map((name) => [name, inOrder(value[name])]),
  );
}

/** Idempotency-Key: a caller's key stands for one request, and so for one run. */
@Injectable()
export class Idempotency {
  constructor(private readonly db: Database) {}

  /** The id of the key's run. With `newId`, a key that is new is given that id. */
  async runFor(key: string, request: NewRun, caller: Caller, newId?: string): Promise<string | undefined> {
    if (!/^[ -~]{1,255}$/.test(key))
      throw Problem.of('invalid_request', [
        { path: 'Idempotency-Key', message: 'must be 1 to 255 printable ASCII characters' },
      ]);
    const name = hashToken(`${actorOf(caller)} ${key}`);
    // Salted with the key, which is not stored, so that a short sensitive argument cannot be guessed from it.
    const digest = hashToken(`${key} ${stringifyJson(inOrder({ ...request, args: request.args ?? {} }))}`);
    const [known] = await this.db.rows<{ run_id: string; digest: string }>(
      newId
        ? 'INSERT INTO action.idempotency VALUES ($1, $2, $3, now()) ON CONFLICT (name) DO UPDATE SET name = $1 RETURNING run_id, digest'
        : 'SELECT run_id, digest FROM action.idempotency WHERE name = $1',
      newId ? [name, digest, newId] : [name],
    );
    if (known && known.digest !== digest)
      throw new Problem('idempotency_conflict', 'Send the same body again, or use a new Idempotency-Key.');
    return known?.run_id;
  }
}
