import type { HttpAction, NeededSecret } from '@wakil/contracts';
import { stringifyJson } from '@wakil/json';
import { withHash } from './ids';

export const BASIC = 'The base64 of user:password';

/** Secrets are shared by all agents, so a name starts with its host: two APIs' keys must not meet. */
export class SecretNames {
  private readonly byIdentity = new Map<string, string>();
  private readonly byName = new Map<string, NeededSecret>();
  private readonly uses = new Map<string, number>();

  /** `taken` are the names of other credentials. */
  constructor(private readonly taken = new Set<string>()) {}

  /** The placeholder of a credential. */
  refer(...credential: Parameters<SecretNames['nameOf']>): string {
    return `{{secrets.${this.nameOf(...credential)}}}`;
  }

  /** Credentials with the same host and `identity` are one secret. */
  nameOf(host: string, label: string, description: string, identity = label): string {
    const key = `${host} ${identity}`;
    let name = this.byIdentity.get(key);
    if (!name) {
      const stem = `${host.replace(/^(api|www)\./, '')}_${label.slice(0, 100)}`
        .toUpperCase()
        .replace(/[^A-Z0-9]+/g, '_')
        .replace(/^_|_$/g, '');
      name = stem.length > 58 ? withHash(stem.slice(-49).replace(/^_/, ''), stem).toUpperCase() : stem;
      for (const first = name; this.byName.has(name) || this.taken.has(name);) {
        const count = (this.uses.get(first) ?? 1) + 1;
        this.uses.set(first, count);
        name = `${first}_${count}`;
      }
      this.byIdentity.set(key, name);
      this.byName.set(name, { name, hosts: [host], description: description.slice(0, 300) });
    }
    return name;
  }

  usedBy(actions: HttpAction[]): NeededSecret[] {
    const requests = stringifyJson(actions.map(({ request }) => request));
    const names = new Set(Array.from(requests.matchAll(/\{\{secrets\.(\w+)\}\}/g), ([, name = '']) => name));
    return [...names].flatMap((name) => this.byName.get(name) ?? []);
  }
}
