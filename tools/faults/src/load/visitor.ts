import { byId, unwrap } from '@wakil/client';
import { AGENT } from './bank';
import type { Caller, Run } from './caller';
import type { Dice } from './dice';
import type { Seen, Transfer } from './evidence';
import type { Ledger } from './ledger';
import { patiently } from './patiently';

const INSISTS_MS = 30_000;

export interface Login {
  user: string;
  /** The ledger keeps tokens for each device, so that one user can have several sessions. */
  device: string;
  /** The life of each token. */
  seconds: number;
}

/** A customer with a session, who clicks twice, tries again after an error, and sometimes says no. */
export class Visitor {
  private transfers = 0;
  private isOut = false;

  private constructor(
    readonly caller: Caller,
    private readonly sessionId: string,
    private readonly login: Login,
    private readonly seen: Seen,
    private readonly ledger: Ledger,
  ) {}

  static async arrive(admin: Caller, login: Login, seen: Seen, ledger: Ledger): Promise<Visitor> {
    const { id, token } = await unwrap(admin.api.POST('/v1/sessions', { body: { agentId: AGENT } }));
    const visitor = new Visitor(admin.as(token), id, login, seen, ledger);
    await visitor.logIn();
    return visitor;
  }

  async act(dice: Dice): Promise<void> {
    const [choice, amount] = [dice(10), 1 + dice(1000)];
    const run = await (choice < 4 ? this.caller.start('balance') : this.transfer(amount, choice));
    if (run.waitingFor === 'login') await this.stayLoggedIn();
  }

  /** Notes a logout, and logs in again. */
  async stayLoggedIn(): Promise<void> {
    const { loggedIn } = await unwrap(this.caller.api.GET('/v1/sessions/{id}', byId(this.sessionId)));
    const { user, device } = this.login;
    if (!loggedIn && !this.isOut)
      this.seen.logouts.push({ user, lostRefresh: this.ledger.lostRefreshOf(device) });
    this.isOut = !loggedIn;
    if (this.isOut) await this.logIn();
  }

  /** A `choice` of 0 withdraws a payout that waits for its approval. The others are a transfer's. */
  async payOut(amount: number, choice: number): Promise<Run> {
    const run = await this.transfer(amount, choice, 'payout');
    return choice === 0 && run.waitingFor === 'approval' ? this.caller.cancel(run.id) : run;
  }

  /** A `choice` of 4 walks away, 5 cancels, 6 and 7 click twice at once, and any other clicks once. */
  async transfer(amount: number, choice?: number, action: Transfer['action'] = 'transfer'): Promise<Run> {
    const { user, device } = this.login;
    const transfer = { action, ref: `${device}-${++this.transfers}`, user, amount };
    let run = await this.caller.start(action, { ref: transfer.ref, amount });
    if (choice === 4) return run;
    if (choice === 5) return this.caller.cancel(run.id);
    while (run.waitingFor === 'confirmation')
      run = await this.confirm(run, transfer, choice === 6 || choice === 7);
    return run;
  }

  private async confirm({ id, revision }: Run, transfer: Transfer, twice: boolean): Promise<Run> {
    this.seen.yeses.push({ ...transfer, at: performance.now() });
    const click = () => patiently(INSISTS_MS, () => this.caller.confirm(id, revision));
    const [run] = await Promise.all([click(), twice && click()]);
    return run;
  }

  private async logIn(): Promise<void> {
    const login = { ...byId(this.sessionId), body: { args: { ...this.login } } };
    await unwrap(this.caller.api.POST('/v1/sessions/{id}/login', login));
    this.isOut = false;
  }
}
