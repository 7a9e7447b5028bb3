// Unsaved work in the browser's storage. The tab's own copy comes first, so two tabs on one draft each keep theirs.
// The other copy is the latest of any tab, and outlasts them.
import { parseJson, stringifyJson } from '@wakil/json';

export interface Revision<Value> {
  value: Value;
  revision: string;
}

export interface UnsavedWork<Value> {
  /** What was stored when the work began. */
  base: Revision<Value>;
  value: Value;
  lacksCredentials: boolean;
}

export const keyOfWork = (accountId: string, name: string) => `wakil.studio.unsaved.${accountId}.${name}`;

/** Work that another tab left becomes this tab's own. */
export function takeWork<Value>(key: string): UnsavedWork<Value> | undefined {
  const text = sessionStorage.getItem(key) ?? localStorage.getItem(key);
  if (!text) return undefined;
  sessionStorage.setItem(key, text);
  return parseJson(text, Infinity) as unknown as UnsavedWork<Value>;
}

/** Leaves another tab's work alone. */
export function dropWork(key: string): void {
  if (localStorage.getItem(key) === sessionStorage.getItem(key)) localStorage.removeItem(key);
  sessionStorage.removeItem(key);
}

/** False if the storage has no room for it. */
export function keepWork<Value>(key: string, work: UnsavedWork<Value>): boolean {
  const text = stringifyJson(work);
  try {
    for (const storage of [localStorage, sessionStorage]) storage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
