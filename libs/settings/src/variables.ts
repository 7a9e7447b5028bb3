import { StartupError } from './startup-error';

export type Environment = Record<string, string | undefined>;

/** Reads environment variables, and gathers every fault so that they are reported together. */
export class Variables {
  private readonly faults: string[] = [];

  constructor(private readonly environment: Environment) {}

  /** `parse` returns undefined for a bad value. The value is never quoted: it may be a credential. */
  read<T>(name: string, must: string, parse: (text: string) => T | undefined): T | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    const value = parse(text);
    if (value === undefined) this.faults.push(`${name} must ${must}.`);
    return value;
  }

  text(name: string): string | undefined {
    return this.environment[name]?.trim() || undefined;
  }

  /** False unless it is set. */
  flag(name: string): boolean {
    return this.read(name, 'be true or false', (text) => /^(true|false)$/.exec(text)?.[0]) === 'true';
  }

  whole(name: string, min: number, max: number): number | undefined {
    return this.read(name, `be a whole number from ${min} to ${max}`, (text) =>
      /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max ? Number(text) : undefined,
    );
  }

  list<T>(name: string, items: string, parse: (text: string) => T | undefined): T[] | undefined {
    return this.read(name, `be a comma-separated list of ${items}`, (text) => {
      const values = text
        .split(',')
        .map((item) => item.trim())
        .filter(Boolean)
        .map(parse);
      return values.length && values.every((value) => value !== undefined) ? values : undefined;
    });
  }

  require(name: string, reason: string): void {
    if (this.text(name) === undefined) this.faults.push(`${name} must be set: ${reason}.`);
  }

  /** Throws if any variable read so far was bad. */
  check(): void {
    if (this.faults.length) throw new StartupError(this.faults.join('\n'));
  }
}
