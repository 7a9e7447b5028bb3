import {
  actorOf,
  type Caller,
  type KeyCaller,
  Problem,
  type SignedIn,
  SIGN_IN_TOKEN_PREFIX,
} from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { hashToken, newToken } from '@wakil/sealing';
import { randomUUID } from 'node:crypto';
import { type FindOptionsWhere, LessThan } from 'typeorm';
import type { Change } from '../changes/changes';
import { accountOf, type AccountRow, SignInRow } from './account.entity';

export async function endSignIns(
  { tx, replicate }: Change,
  where: FindOptionsWhere<SignInRow>,
): Promise<void> {
  for (const { hash } of await tx.findBy(SignInRow, where))
    replicate({ kind: 'key', key: hash, value: null });
  await tx.delete(SignInRow, where);
}

/** A sign-in is replicated like a key, so every service accepts it, also while config is down. */
export async function beginSignIn(change: Change, account: AccountRow, lifeMs: number): Promise<SignedIn> {
  await endSignIns(change, { expiresAt: LessThan(new Date()) });
  const [id, token, expiresAt] = [
    randomUUID(),
    newToken(SIGN_IN_TOKEN_PREFIX),
    new Date(Date.now() + lifeMs),
  ];
  const hash = hashToken(token);
  const signIn = { id, expiresAt: expiresAt.getTime() };
  const teams = account.teams ?? undefined;
  const caller: KeyCaller = { kind: 'key', id: account.id, role: account.role, grants: [], teams, signIn };
  await change.tx.insert(SignInRow, { id, hash, accountId: account.id, expiresAt });
  change.replicate({ kind: 'key', key: hash, value: caller });
  change.record('signed_in', { kind: 'staff', id: account.id, actor: actorOf(caller) });
  return { token, expiresAt, account: accountOf(account) };
}

export function signInOf(caller: Caller): { id: string; accountId: string } {
  if (caller.kind !== 'key' || !caller.signIn) throw new Problem('not_found', because('staff.token_is_key'));
  return { id: caller.signIn.id, accountId: caller.id };
}
