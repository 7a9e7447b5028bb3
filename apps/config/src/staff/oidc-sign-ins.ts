import { Injectable } from '@nestjs/common';
import { type OidcFinish, type OidcStart, Problem, type SignedIn } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { Sealer } from '@wakil/sealing';
import { type OidcSettings, Settings } from '@wakil/settings';
import { Changes } from '../changes/changes';
import { AccountRow, canonicalEmail } from './account.entity';
import type { Checks } from './oidc-provider';
import { beginSignIn } from './sign-ins';
import { readTicket, writeTicket } from './tickets';

const PURPOSE = 'oidc';
const LIFE_MS = 10 * 60_000;

/** The provider says who a person is. Whether they get in, and as what, is their account's matter. */
@Injectable()
export class OidcSignIns {
  constructor(
    private readonly changes: Changes,
    private readonly sealer: Sealer,
    private readonly settings: Settings,
  ) {}

  async start(): Promise<OidcStart> {
    const { url, checks } = await (
      await import('./oidc-provider')
    ).authorization(this.provider(), this.settings.network);
    return { url, pending: writeTicket(this.sealer, PURPOSE, LIFE_MS, checks) };
  }

  async finish({ pending, query }: OidcFinish): Promise<SignedIn> {
    const checks = readTicket(this.sealer, PURPOSE, pending) as Checks | undefined;
    if (!checks) throw new Problem('login_failed', because('staff.oidc_stale'));
    const { subject, email } = await (
      await import('./oidc-provider')
    ).identify(this.provider(), this.settings.network, query, checks);
    return this.changes.make(async (change) => {
      const account = await change.tx.findOneBy(AccountRow, { email: canonicalEmail(email), removed: false });
      // An address can pass to another person, and a subject cannot.
      if (!account || (account.oidcSubject ?? subject) !== subject)
        throw new Problem('login_failed', because('staff.oidc_no_account', { email }));
      await change.tx.update(AccountRow, { id: account.id }, { oidcSubject: subject });
      return beginSignIn(change, account, this.settings.limits.signInMs);
    });
  }

  private provider(): OidcSettings {
    if (!this.settings.oidc) throw new Problem('not_found', because('staff.oidc_not_set_up'));
    return this.settings.oidc;
  }
}
