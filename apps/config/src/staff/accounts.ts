import { Injectable } from '@nestjs/common';
import {
  type Account,
  type AccountChange,
  type ActorName,
  type Caller,
  faultAt,
  type NewAccount,
  Problem,
  reachesTeam,
} from '@wakil/contracts';
import { Database } from '@wakil/database';
import { LoginAttempts } from '@wakil/limits';
import { because } from '@wakil/phrases';
import { randomUUID } from 'node:crypto';
import { Settings } from '@wakil/settings';
import type { EntityManager } from 'typeorm';
import { type Change, Changes } from '../changes/changes';
import { KeyRow, RevokedKeyRow } from '../keys/key.entity';
import { accountOf, AccountRow, canonicalEmail } from './account.entity';
import { hashPassword } from './passwords';
import { endSignIns } from './sign-ins';

export const countAdmins = (manager: EntityManager): Promise<number> =>
  manager.countBy(AccountRow, { role: 'admin', removed: false });

export async function findAccount(manager: EntityManager, id: string): Promise<AccountRow> {
  const row = await manager.findOneBy(AccountRow, { id, removed: false });
  if (!row) throw new Problem('not_found', because('staff.not_found'));
  return row;
}

/** Hashing is slow, so it comes before the transaction. */
export const newAccountRow = async ({
  email,
  name,
  role,
  teams,
  password,
}: NewAccount): Promise<AccountRow> => ({
  id: randomUUID(),
  email: canonicalEmail(email),
  name,
  role,
  teams: teams ?? null,
  passwordHash: password ? await hashPassword(password) : null,
  oidcSubject: null,
  removed: false,
  createdAt: new Date(),
});

function requireNoAdminMember({ role, teams }: AccountRow): void {
  if (role === 'admin' && teams)
    throw Problem.of('invalid_request', [faultAt('teams', because('team.admin_member'))]);
}

export async function addAccount({ tx, record }: Change, row: AccountRow, actor: string): Promise<Account> {
  requireNoAdminMember(row);
  if (await tx.existsBy(AccountRow, { email: row.email, removed: false }))
    throw Problem.of('conflict', [faultAt('email', because('staff.email_taken'))]);
  await tx.insert(AccountRow, row);
  record('saved', { kind: 'staff', id: row.id, actor });
  return accountOf(row);
}

@Injectable()
export class Accounts {
  constructor(
    private readonly db: Database,
    private readonly changes: Changes,
    private readonly attempts: LoginAttempts,
    private readonly settings: Settings,
  ) {}

  async list(): Promise<Account[]> {
    return (
      await this.db.manager.find(AccountRow, { where: { removed: false }, order: { email: 'ASC' } })
    ).map(accountOf);
  }

  async get(id: string): Promise<Account> {
    return accountOf(await findAccount(this.db.manager, id));
  }

  /** Events hold only ids, since public topics carry nothing personal. */
  async names(caller: Caller): Promise<ActorName[]> {
    const { manager } = this.db;
    // Whoever is in no team may have worked on any team's things.
    const isKnown = ({ teams }: { teams: string[] | null }) =>
      teams?.some((team) => reachesTeam(caller, team)) ?? true;
    const keys = [...(await manager.find(RevokedKeyRow)), ...(await manager.find(KeyRow))];
    // Each value of WAKIL_ADMIN_KEY has the same id.
    const latestKeys = [...new Map(keys.map((key) => [key.id, key])).values()];
    return [
      ...(await manager.find(AccountRow))
        .filter(isKnown)
        .map(({ id, name }) => ({ actor: `staff:${id}`, name })),
      ...latestKeys.filter(isKnown).map(({ id, name }) => ({ actor: `key:${id}`, name })),
    ];
  }

  async create(account: NewAccount, actor: string): Promise<Account> {
    if (!account.password && !this.settings.oidc)
      throw Problem.of('invalid_request', [faultAt('password', because('staff.password_needed'))]);
    const row = await newAccountRow(account);
    const made = await this.changes.make((change) => addAccount(change, row, actor));
    // They may have tried to sign in before they had an account.
    await this.attempts.unlock(made.email);
    return made;
  }

  async change(id: string, { name, role, teams, password }: AccountChange, actor: string): Promise<Account> {
    const account = await this.update(
      id,
      {
        ...(name && { name }),
        ...(role && { role }),
        ...(teams && { teams: teams.length ? teams : null }),
        ...(password && { passwordHash: await hashPassword(password) }),
      },
      actor,
    );
    if (password) await this.attempts.unlock(account.email);
    return account;
  }

  async remove(id: string, actor: string): Promise<void> {
    await this.update(id, { removed: true, passwordHash: null, oidcSubject: null }, actor);
  }

  private update(id: string, fields: Partial<AccountRow>, actor: string): Promise<Account> {
    return this.changes.make(async (change) => {
      const before = await findAccount(change.tx, id);
      const after = { ...before, ...fields };
      requireNoAdminMember(after);
      const losesRole = after.removed || after.role !== before.role;
      if (losesRole && before.role === 'admin' && (await countAdmins(change.tx)) === 1)
        throw new Problem('conflict', because('staff.last_admin'));
      await change.tx.update(AccountRow, { id }, after);
      const hasNewTeams = String(after.teams ?? '') !== String(before.teams ?? '');
      if (losesRole || hasNewTeams || fields.passwordHash) await endSignIns(change, { accountId: id });
      change.record(after.removed ? 'deleted' : 'saved', { kind: 'staff', id, actor });
      return accountOf(after);
    });
  }
}
