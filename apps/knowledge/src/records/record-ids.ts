import { stringifyJson } from '@wakil/json';
import { hash as digest } from 'node:crypto';
import type { Item } from './read-item';

/** A record as it is stored: `content` is JSON. */
export interface PackedRecord {
  id: string;
  hash: string;
  content: string;
}

export const charsOf = ({ title, text }: Item['content']): number => title.length + text.length;

/** Gives each record of a sync an id of its own. */
export class RecordIds {
  private readonly hashes = new Map<string, string>();

  /** Of the titles and texts so far. */
  chars = 0;
  lastText = '';

  has({ id }: Item): boolean {
    return id !== undefined && this.hashes.has(id);
  }

  get count(): number {
    return this.hashes.size;
  }

  /** Undefined for an exact repeat of an earlier record. */
  pack(item: Item): PackedRecord | undefined {
    const content = stringifyJson(item.content);
    const hash = digest('sha256', content, 'base64url').slice(0, 22);
    let id = item.id ?? item.content.url ?? hash;
    while (this.hashes.has(id)) {
      if (this.hashes.get(id) === hash) return undefined;
      id += `~${hash.slice(0, 8)}`;
    }
    this.hashes.set(id, hash);
    this.chars += charsOf(item.content);
    this.lastText = item.content.text;
    return { id, hash, content };
  }
}
