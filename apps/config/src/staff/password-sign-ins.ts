import { Injectable } from '@nestjs/common';
import { faultAt, type PasswordChange, type PasswordSignIn, Problem, type SignedIn } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { because } from '@wakil/phrases';
import { hashToken } from '@wakil/sealing';
import { Settings } from '@wakil/settings';
import { Changes } from '../changes/changes';
import { AccountRow, canonicalEmail } from './account.entity';
import { findAccount } from './accounts';
import { hashPassword, isPassword } from './passwords';
import { beginSignIn, endSignIns } from './sign-ins';

const COUNT = `
  INSERT INTO config.attempts AS old VALUES ($1, 1, now() + interval '15 minutes')
  ON CONFLICT (name) DO UPDATE SET count = old.count + 1 WHERE old.count < $2 RETURNING count`;

const wrong = (path: string) => Problem.of('login_failed', [faultAt(path, because('staff.wrong_password'))]);

@Injectable()
export class PasswordSignIns {
  constructor(
    private readonly db: Database,
    private readonly changes: Changes,
    private readonly settings: Settings,
  ) {}

  async signIn({ email, password }: PasswordSignIn, address: string): Promise<SignedIn> {
    const known = await this.verify(canonicalEmail(email), password, address);
    if (!known) throw wrong('password');
    return this.changes.make(async (change) => {
      // The account may have changed while the password was being checked.
      const account = await findAccount(change.tx, known.id);
      if (account.passwordHash !== known.passwordHash) throw wrong('password');
      return beginSignIn(change, account, this.settings.limits.signInMs);
    });
  }

  /** Ends every sign-in of the account, and begins a new one. */
  async change(id: string, { current, password }: PasswordChange, address: string): Promise<SignedIn> {
    const known = await this.verify((await findAccount(this.db.manager, id)).email, current, address);
    if (!known) throw wrong('current');
    const passwordHash = await hashPassword(password);
    return this.changes.make(async (change) => {
      const account = await findAccount(change.tx, id);
      if (account.passwordHash !== known.passwordHash) throw wrong('current');
      await change.tx.update(AccountRow, { id }, { passwordHash });
      await endSignIns(change, { accountId: id });
      change.record('saved', { kind: 'staff', id, actor: `staff:${id}` });
      return beginSignIn(change, account, this.settings.limits.signInMs);
    });
  }

  /** An attempt counts as failed until it has passed, so guessing in parallel gains nothing. */
  private async verify(email: string, password: string, address: string): Promise<AccountRow | undefined> {
    const { failedLogins, failedLoginsPerAddress } = this.settings.limits;
    await this.db.rows('DELETE FROM config.attempts WHERE ends_at < now()');
    const names = [
      await this.count('address', address, failedLoginsPerAddress),
      await this.count('account', email, failedLogins),
    ];
    const account = await this.db.manager.findOneBy(AccountRow, { email, removed: false });
    if (!(await isPassword(password, account?.passwordHash))) return undefined;
    await this.db.rows('UPDATE config.attempts SET count = count - 1 WHERE name = ANY($1)', [names]);
    return account ?? undefined;
  }

  private async count(kind: string, value: string, limit: number): Promise<string> {
    const name = hashToken(`${kind} ${value}`);
    if ((await this.db.rows(COUNT, [name, limit])).length) return name;
    throw new Problem('rate_limited', because('staff.too_many_sign_ins', { limit, per: kind }));
  }
}
