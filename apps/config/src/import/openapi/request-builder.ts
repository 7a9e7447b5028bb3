import type { Arg, BasicAuth } from '@wakil/contracts';
import { because, type Reason } from '@wakil/phrases';
import { argNameOf, isSensitiveName } from '../arg-names';
import { Unimportable } from '../candidate';
import { isCallerKey } from '../credential-names';
import type { SecretNames } from '../secret-names';
import type { Signed } from '../signing';
import type { Member } from './kind';
import { toArg } from './to-rule';

/** The parts of one operation's request, as they are gathered. */
export class RequestBuilder {
  readonly args = new Map<string, Arg>();
  readonly query: string[] = [];
  readonly headers = new Map<string, string>();
  readonly cookies: string[] = [];
  readonly notes: Reason[] = [];
  /** The places that a security scheme fills, like `header authorization`. */
  readonly secured = new Set<string>();
  basic?: BasicAuth;
  signed?: Signed;
  /** It sends the visitor's own token. */
  isPrivate = false;

  constructor(
    readonly host: string,
    private readonly secrets: SecretNames,
    private readonly contextFields: string[],
  ) {}

  /** Declares an argument under a name that is free and that tools allow, and returns its placeholder. */
  arg(wireName: string, place: string, member: Member): string {
    const stem = argNameOf(wireName) || place;
    let name = this.args.has(stem) || this.contextFields.includes(stem) ? `${place}_${stem}` : stem;
    if (this.args.has(name)) name += `_${this.args.size}`;
    const hides = isSensitiveName(wireName);
    const kind = hides && member.kind.type === 'string' ? { ...member.kind, sensitive: true } : member.kind;
    this.args.set(name, toArg(name, { ...member, kind }));
    return `{{args.${name}}}`;
  }

  secret(label: string, description: Reason): string {
    return this.secrets.refer(this.host, label, description);
  }

  /** A secret for the caller's own key, and otherwise an argument. Undefined if it is left out. */
  value(name: string, place: string, member: Member): string | undefined {
    if (member.kind.type !== 'string' || !isCallerKey(name, place, member.kind.description))
      return this.arg(name, place, member);
    if (member.required || !this.secured.size || /secret/i.test(name))
      return this.secret(name, because('import_secret.parameter', { name: name.slice(0, 128) }));
    if (place === 'body') return this.arg(name, place, member);
    this.leaveOut(name, member, because('import_note.second_credential'));
    return undefined;
  }

  leaveOut(name: string, { required }: Member, cause: Reason): void {
    if (required)
      throw new Unimportable(because('unimportable.required_part', { name: name.slice(0, 128), cause }));
    this.notes.push(because('import_note.optional_part', { name: name.slice(0, 128), cause }));
  }
}
