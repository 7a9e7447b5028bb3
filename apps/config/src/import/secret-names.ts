import type { HttpAction, NeededSecret } from '@wakil/contracts';
import { type Reason, wordReason } from '@wakil/phrases';
import { FreeSecretNames, isStandIn, MAX_SECRET_STEM, secretsNamed, secretStem } from '@wakil/placeholders';
import { withHash } from './ids';

/** A variable of a shell or of an API client, or a command's output. */
const UNEXPANDED = /^\$(env:)?\w+$|^%\w+%$|\$[({]|\{\{/i;

/** A hash of the whole keeps two long stems apart, and gives each the same name at every import. */
const shortened = (stem: string) =>
  stem.length > MAX_SECRET_STEM ? withHash(stem.slice(-49).replace(/^_/, ''), stem).toUpperCase() : stem;

/** The secrets that take the place of the credentials in an import or an agent. */
export class SecretNames {
  private readonly byIdentity = new Map<string, string>();
  private readonly byName = new Map<string, NeededSecret>();
  private readonly values = new Map<string, string>();
  private readonly freeNames: FreeSecretNames;

  /** `taken` are the names of other credentials. */
  constructor(taken?: Set<string>) {
    this.freeNames = new FreeSecretNames(taken);
  }

  /** The placeholder of a credential. */
  refer(...credential: Parameters<SecretNames['nameOf']>): string {
    return `{{secrets.${this.nameOf(...credential)}}}`;
  }

  /** Credentials with the same host and `identity` are one secret. */
  nameOf(host: string, label: string, holds: Reason, identity = label): string {
    const key = `${host} ${identity}`;
    let name = this.byIdentity.get(key);
    if (!name) {
      name = this.freeNames.claim(shortened(secretStem(host, label)));
      this.byIdentity.set(key, name);
      this.byName.set(name, { name, hosts: [host], description: wordReason(holds), holds });
    }
    return name;
  }

  /** Notes what the input held for a secret, unless that only stood in for the real one. */
  noteValue(name: string, value: string): void {
    if (!isStandIn(value) && !UNEXPANDED.test(value)) this.values.set(name, value);
  }

  /** The name of a secret that is more than one value. */
  ofKind(kind: NeededSecret['kind'], host: string, label: string, holds: Reason, identity = label): string {
    const name = this.nameOf(host, label, holds, `${String(kind)} ${identity}`);
    this.byName.set(name, { name, hosts: [host], description: wordReason(holds), holds, kind });
    return name;
  }

  usedBy(actions: HttpAction[], withValues = false): NeededSecret[] {
    const names = new Set(actions.flatMap(({ request }) => secretsNamed(request)));
    const secrets = [...names].flatMap((name) => this.byName.get(name) ?? []);
    return withValues
      ? secrets.map((secret) => ({ ...secret, value: this.values.get(secret.name) }))
      : secrets;
  }
}
