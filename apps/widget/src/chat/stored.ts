export type StorageArea = 'localStorage' | 'sessionStorage';

/** A value in the browser's storage. Where the visitor has blocked storage, it lasts as long as the page. */
export class Stored<Value> {
  #unsaved?: { value?: Value };

  constructor(
    private readonly area: StorageArea,
    readonly key: string,
  ) {}

  get(): Value | undefined {
    if (this.#unsaved) return this.#unsaved.value;
    try {
      return (JSON.parse(window[this.area].getItem(this.key) ?? 'null') as Value | null) ?? undefined;
    } catch {
      return undefined;
    }
  }

  set(value?: Value): void {
    try {
      if (value === undefined) window[this.area].removeItem(this.key);
      else window[this.area].setItem(this.key, JSON.stringify(value));
      this.#unsaved = undefined;
    } catch {
      this.#unsaved = { value };
    }
  }

  /** Hears of the changes that other tabs make. */
  watch(listener: () => void): void {
    addEventListener('storage', ({ key }) => {
      if (key === this.key || key === null) listener();
    });
  }
}
