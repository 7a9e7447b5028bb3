import type { Checkpoint } from '@wakil/contracts';
import { createHmac, createSecretKey, type KeyObject } from 'node:crypto';

/** What the chain covers of an entry. `data` is JSON text, as stored. */
export interface Chained {
  id: string;
  source: string;
  type: string;
  subject: string;
  time: Date;
  data: string;
}

export interface End {
  sequence: number;
  link: string;
}

/** The chain's arithmetic. Each kind of signature names its purpose, so none can stand in for another. */
export class ChainKey {
  private readonly key: KeyObject;

  constructor(key: Buffer) {
    this.key = createSecretKey(key);
  }

  sign(purpose: string, fields: unknown[], bytes: Buffer | string = ''): string {
    return createHmac('sha256', this.key)
      .update(JSON.stringify([purpose, ...fields]))
      .update(bytes)
      .digest('base64url');
  }

  /** Only the last link is stored, so whoever cuts the tail off cannot work out the one that the end then needs. */
  endAt(sequence: number, hash: string): End {
    return { sequence, link: this.sign('link', [sequence, hash]) };
  }

  hashOf({ link }: End, { id, source, type, subject, time, data }: Chained): string {
    return this.sign('entry', [link, id, source, type, subject, time], data);
  }

  /** Moves `end` past the entry, and gives the entry's place. */
  extend(end: End, entry: Chained): { sequence: number; hash: string } {
    const hash = this.hashOf(end, entry);
    Object.assign(end, this.endAt(end.sequence + 1, hash));
    return { sequence: end.sequence, hash };
  }

  trimProof(sequence: number, hash: string): string {
    return this.sign('trimmed', [sequence, hash]);
  }

  checkpoint({ sequence, link }: End, time: string): Checkpoint {
    const unsigned = { sequence, time, hash: this.sign('end', [link]) };
    return { ...unsigned, signature: this.signatureOf(unsigned) };
  }

  signatureOf({ sequence, time, hash }: Omit<Checkpoint, 'signature'>): string {
    return this.sign('checkpoint', [sequence, time, hash]);
  }
}
