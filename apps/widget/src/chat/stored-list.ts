import { Stored, type StorageArea } from './stored';

/** Items in the browser's storage, each under a key of its own, so that two tabs never overwrite each other's. */
export class StoredList<Item extends { id: string }> {
  /** Those that this page has written, which are all that there is where storage is blocked. */
  readonly #written = new Map<string, Stored<Item>>();

  constructor(
    private readonly area: StorageArea,
    readonly prefix: string,
  ) {}

  all(): Item[] {
    const keys = new Set([...this.#written.keys(), ...this.#storedKeys()]);
    return [...keys].flatMap((key) => this.#at(key).get() ?? []);
  }

  put(item: Item): void {
    const stored = this.#at(this.prefix + item.id);
    stored.set(item);
    this.#written.set(stored.key, stored);
  }

  remove(id: string): void {
    this.#at(this.prefix + id).set();
    this.#written.delete(this.prefix + id);
  }

  #at(key: string): Stored<Item> {
    return this.#written.get(key) ?? new Stored(this.area, key);
  }

  #storedKeys(): string[] {
    try {
      return Object.keys(window[this.area]).filter((key) => key.startsWith(this.prefix));
    } catch {
      return [];
    }
  }
}
