import type { Teardown } from '@wakil/cluster';
import type { Form } from '../forms';
import type { Outage, Seen } from '../load/evidence';
import type { Ledger } from '../load/ledger';

export interface Trial {
  form: Form;
  seed: string;
  dir: string;
  teardown: Teardown;
  onOutage: (outage: Outage) => void;
}

/** What a target is started with. */
export interface Stage extends Trial {
  env: Record<string, string>;
  ledger: Ledger;
  seen: Seen;
}
