import { Injectable } from '@nestjs/common';
import { faultAt, type PasswordChange, type PasswordSignIn, Problem, type SignedIn } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { type LoginAttempt, LoginAttempts } from '@wakil/limits';
import { because } from '@wakil/phrases';
import { Settings } from '@wakil/settings';
import { Changes } from '../changes/changes';
import { AccountRow, canonicalEmail } from './account.entity';
import { findAccount } from './accounts';
import { hashPassword, isPassword } from './passwords';
import { beginSignIn, endSignIns } from './sign-ins';

const wrong = (path: string) => Problem.of('login_failed', [faultAt(path, because('staff.wrong_password'))]);

const refusal: LoginAttempt['refusal'] = ({ limit, per }) =>
  because('staff.too_many_sign_ins', { limit, per });

@Injectable()
export class PasswordSignIns {
  constructor(
    private readonly db: Database,
    private readonly changes: Changes,
    private readonly attempts: LoginAttempts,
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

  private verify(email: string, password: string, address: string): Promise<AccountRow | undefined> {
    return this.attempts.limit({ against: { address, account: email }, refusal }, async (count) => {
      const account = await this.db.manager.findOneBy(AccountRow, { email, removed: false });
      if (await isPassword(password, account?.passwordHash)) return account ?? undefined;
      count();
      return undefined;
    });
  }
}
