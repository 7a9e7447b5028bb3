/** A stem this long leaves room for a number in a secret's name. */
export const MAX_SECRET_STEM = 58;

/** Secrets are shared by all agents, so a name starts with its host: two APIs' keys must not meet. */
export const secretStem = (host: string, label: string): string =>
  `${host.replace(/^(api|www)\./, '')}_${label.slice(0, 100)}`
    .toUpperCase()
    .replace(/[^A-Z0-9]+/g, '_')
    .replace(/^_|_$/g, '');

/** Hands out names for secrets, each once, and none of those that are taken. */
export class FreeSecretNames {
  private readonly taken: Set<string>;
  /** The last number tried for each stem, so that thousands of one stem need not count from the start. */
  private readonly numbers = new Map<string, number>();

  constructor(taken: Iterable<string> = []) {
    this.taken = new Set(taken);
  }

  /** The stem itself, or else the stem with a number. */
  claim(stem: string): string {
    let name = stem;
    while (this.taken.has(name)) {
      const number = (this.numbers.get(stem) ?? 1) + 1;
      this.numbers.set(stem, number);
      name = `${stem.slice(0, MAX_SECRET_STEM)}_${number}`;
    }
    this.taken.add(name);
    return name;
  }
}
