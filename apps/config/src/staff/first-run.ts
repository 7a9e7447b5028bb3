import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { type FirstAccount, Problem, type SignedIn } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { because } from '@wakil/phrases';
import { Sealer } from '@wakil/sealing';
import { Settings } from '@wakil/settings';
import type { FastifyInstance } from 'fastify';
import { Changes } from '../changes/changes';
import { addAccount, countAdmins, newAccountRow } from './accounts';
import { beginSignIn } from './sign-ins';
import { readTicket, writeTicket } from './tickets';

const PURPOSE = 'first-run';
const LIFE_MS = 24 * 3_600_000;

/** The link that creates the first admin account. The last one cannot be removed, so it works once. */
@Injectable()
export class FirstRun implements OnModuleInit {
  constructor(
    private readonly db: Database,
    private readonly changes: Changes,
    private readonly sealer: Sealer,
    private readonly settings: Settings,
    private readonly http: HttpAdapterHost,
  ) {}

  async onModuleInit(): Promise<void> {
    const path = await this.path();
    if (!path) return;
    const fastify = this.http.httpAdapter.getInstance<FastifyInstance>();
    fastify.server.once('listening', () =>
      console.log(
        `Create the first studio account at ${this.settings.publicUrl ?? fastify.listeningOrigin}${path}`,
      ),
    );
  }

  async isDue(): Promise<boolean> {
    return !(await countAdmins(this.db.manager));
  }

  /** The code is in the fragment, which reaches no proxy's log. */
  async path(): Promise<string | undefined> {
    return (await this.isDue())
      ? `/studio/first-run#${writeTicket(this.sealer, PURPOSE, LIFE_MS)}`
      : undefined;
  }

  async finish({ code, ...person }: FirstAccount): Promise<SignedIn> {
    if (!readTicket(this.sealer, PURPOSE, code))
      throw new Problem('login_failed', because('staff.first_link_invalid'));
    const row = await newAccountRow({ ...person, role: 'admin' });
    return this.changes.make(async (change) => {
      if (await countAdmins(change.tx)) throw new Problem('conflict', because('staff.first_link_used'));
      await addAccount(change, row, 'operator');
      return beginSignIn(change, row, this.settings.limits.signInMs);
    });
  }
}
