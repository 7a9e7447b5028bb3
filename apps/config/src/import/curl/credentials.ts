import { because, type Reason } from '@wakil/phrases';
import { CREDENTIAL_SHAPE } from '@wakil/placeholders';
import type { SecretNames } from '../secret-names';

// Errs towards yes, as the names do.
const KNOWN_SHAPE = String.raw`${CREDENTIAL_SHAPE}|(?<![\w-])sk-[\w-]{16,}|(?<=\b[Bb]earer )(?=[\w.~+/-]{0,40}\d)[\w.~+/-]{8,}=*`;
/** A shorter value may well turn up elsewhere by chance. */
const MIN_TRACED = 8;
const MAX_TRACED = 500;

interface Found {
  label: string;
  description: Reason;
}

/** The credentials of all the commands. Once found, a value is replaced wherever else it stands. */
export class Credentials {
  private readonly found = new Map<string, Found>();
  private traced: string[] = [];
  private readonly shapes = new RegExp(KNOWN_SHAPE, 'g');

  constructor(private readonly secrets: SecretNames) {}

  note(value: string, label: string, description: Reason): void {
    if (!this.found.has(value)) this.found.set(value, { label, description });
  }

  refer(host: string, value: string, label: string, description: Reason): string {
    this.note(value, label, description);
    this.secrets.noteValue(this.secrets.nameOf(host, label, description, value), value);
    return this.secrets.refer(host, label, description, value);
  }

  /** Call it once every command has been read. False if there are too many to look for. */
  trace(): boolean {
    const values = [...this.found.keys()].filter((value) => value.length >= MIN_TRACED);
    this.traced = values.sort((a, b) => b.length - a.length);
    return values.length <= MAX_TRACED;
  }

  holds(text: string): boolean {
    return text.search(this.shapes) >= 0 || this.traced.some((value) => text.includes(value));
  }

  /** `text` with a placeholder for each credential in it, and the rest spelled by `encode`. */
  replace(host: string, text: string, encode: (literal: string) => string): string {
    const shaped = text.match(this.shapes) ?? [];
    const values = [...this.traced.filter((value) => text.includes(value)), ...shaped.slice(0, MAX_TRACED)];
    const spell = (part: string, index: number): string => {
      const value = values[index];
      if (value === undefined) return encode(part.replace(this.shapes, ''));
      const { label, description } = this.found.get(value) ?? {
        label: 'token',
        description: because('import_secret.token_here'),
      };
      const pieces = part.split(value).map((piece) => piece && spell(piece, index + 1));
      return pieces.join(pieces.length > 1 ? this.refer(host, value, label, description) : '');
    };
    return spell(text, 0);
  }
}
