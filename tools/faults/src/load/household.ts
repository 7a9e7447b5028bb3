import { PAYOUTS } from './bank';
import type { Dice } from './dice';
import type { Visitor } from './visitor';

const DEVICES = 2;
const PAYOUTS_EACH = 3;

/** Opens one new account after another, and asks for more payouts than its limits allow, from several sessions at once. */
export class Household {
  private accounts = 0;

  constructor(
    private readonly name: string,
    private readonly arrive: (user: string, device: string) => Promise<Visitor>,
  ) {}

  async act(dice: Dice): Promise<void> {
    const user = `${this.name}.${++this.accounts}`;
    // In turn, amounts so small that only the count can stop them, and so large that the sum does first.
    const share = PAYOUTS.sum / PAYOUTS.count;
    const least = this.accounts % 2 ? 1 : share + 1;
    const devices = await Promise.all(
      Array.from({ length: DEVICES }, (_, index) => this.arrive(user, `${user}.${index}`)),
    );
    await Promise.allSettled(
      devices.flatMap((device) =>
        Array.from({ length: PAYOUTS_EACH }, () => device.payOut(least + dice(share), dice(10))),
      ),
    );
  }
}
