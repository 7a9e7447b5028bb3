import type { Checkpoint, Finding } from '@wakil/contracts';
import type { Chain, Head, StoredEntry } from '../chain/chain';
import type { End } from '../chain/chain-key';

const MAX_FINDINGS = 100;

/** Follows the chain entry by entry, and notes what does not fit. */
export class Walk {
  readonly findings: Finding[] = [];
  entries = 0;
  end: End = { sequence: -1, link: '' };
  private readonly checkpoints: Checkpoint[] = [];

  constructor(
    private readonly chain: Chain,
    checkpoints: Checkpoint[] = [],
  ) {
    for (const checkpoint of checkpoints) {
      if (chain.key.signatureOf(checkpoint) === checkpoint.signature) this.checkpoints.push(checkpoint);
      else
        this.find(
          'checkpoint',
          'The checkpoint was changed or is of another log, or this log was rebuilt.',
          checkpoint.sequence,
        );
    }
  }

  find(kind: Finding['kind'], message: string, sequence?: number): void {
    if (this.findings.length < MAX_FINDINGS) this.findings.push({ kind, sequence, message });
  }

  /** Moves up to where retention has got to. */
  skipTrimmed({ trimmed, trimmedHash, trimmedProof }: Head): void {
    if (trimmed <= this.end.sequence) return;
    if (trimmedProof !== this.chain.key.trimProof(trimmed, trimmedHash))
      this.find('missing', `The entries up to ${trimmed} were removed, and not by retention.`, trimmed);
    this.reach(trimmed, trimmedHash);
  }

  step(entry: StoredEntry): void {
    const { sequence } = entry;
    if (sequence !== this.end.sequence + 1) this.missing(sequence - 1);
    else if (entry.hash !== this.chain.key.hashOf(this.end, entry))
      this.find('edited', `Entry ${sequence} was edited or moved, or the one before it was.`, sequence);
    if (entry.proof !== this.chain.personalProof(entry, entry.personal))
      this.find('personal', `The personal part of entry ${sequence} was changed or removed.`, sequence);
    this.entries++;
    this.reach(sequence, entry.hash);
  }

  finish(head: Head): void {
    if (head.sequence > this.end.sequence) this.missing(head.sequence);
    else if (head.sequence < this.end.sequence || head.link !== this.end.link)
      this.find('missing', 'The log does not end where Wakil left it.', this.end.sequence + 1);
    for (const { sequence, time } of this.checkpoints) {
      if (sequence > this.end.sequence)
        this.find(
          'checkpoint',
          `The log reached entry ${sequence} at ${time}, and now ends at ${this.end.sequence}.`,
          sequence,
        );
    }
  }

  private missing(last: number): void {
    const first = this.end.sequence + 1;
    this.find(
      'missing',
      first === last ? `Entry ${first} is gone.` : `Entries ${first} to ${last} are gone.`,
      first,
    );
  }

  private reach(sequence: number, hash: string): void {
    this.end = this.chain.key.endAt(sequence, hash);
    for (const kept of this.checkpoints) {
      if (kept.sequence === sequence && kept.hash !== this.chain.key.checkpoint(this.end, kept.time).hash)
        this.find(
          'checkpoint',
          `The log up to entry ${sequence} is not what it was at ${kept.time}.`,
          sequence,
        );
    }
  }
}
