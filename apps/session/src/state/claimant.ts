import type { Arg, ContextSetting } from '@wakil/contracts';
import { namesCredential } from '@wakil/http-call';
import { type JsonObject, stringifyJson, textOf } from '@wakil/json';
import { HIDDEN, wordsOf } from '@wakil/placeholders';
import { hashToken } from '@wakil/sealing';

export const MAX_NAME = 200;

/** What a login's arguments say of who is asking. The two hashes are empty where they say nothing. */
export interface Claimant {
  /** For the limit on failures: folded, so that `Ana`, `ana ` and `ａｎａ` share one. */
  account: string;
  /** Every argument that is not a secret, exactly as typed. */
  typed: string;
  /** The account name itself, for an operator. Of one that is a secret, such as a card's number, only its end. */
  name?: string;
}

export function claimantOf(values: JsonObject, declared: Arg[], { accountArg }: ContextSetting): Claimant {
  const names = declared
    .filter(({ name, sensitive }) => name === accountArg || !(sensitive || namesCredential(name)))
    .map(({ name }) => name);
  const name = accountArg ?? names[0];
  const value = name === undefined ? undefined : values[name];
  if (value === undefined) return { account: '', typed: '' };
  const text = textOf(value).trim();
  const isSecret = declared.some((arg) => arg.name === name && (arg.sensitive || namesCredential(arg.name)));
  return {
    name: (isSecret
      ? HIDDEN + (text.length >= 12 ? text.slice(-4) : '')
      : text.slice(0, MAX_NAME)
    ).toWellFormed(),
    account: hashToken(textOf(value).normalize('NFKC').trim().toLowerCase()),
    typed: hashToken(stringifyJson(names.map((each) => values[each] ?? null))),
  };
}

const CHANGES_AT_EACH_LOGIN = /(^|_)([cx]srf|nonce|last_(login|seen)|expir[a-z]+)(_|$)|_(at|time)$/;

/** Two logins are one visitor's only if both what was typed and what the API said of them agree. */
export function subjectOf({ typed }: Claimant, context: JsonObject): string {
  const lasting = Object.entries(context).filter(
    ([field]) => !CHANGES_AT_EACH_LOGIN.test(wordsOf(field)) && !namesCredential(field),
  );
  return typed && hashToken(typed + stringifyJson(lasting));
}
