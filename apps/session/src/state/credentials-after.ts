import type { Action } from '@wakil/contracts';
import { type CallOutcome, withCookies, readContext } from '@wakil/http-call';
import type { Credentials } from './proof';

/** What a reply to a login or a refresh has brought. */
export const broughtBy = (
  { saveToContext }: Action,
  { reply, headers, cookies }: CallOutcome,
): Credentials => ({
  context: readContext(saveToContext, reply, headers),
  cookies,
});

export const merged = (known: Credentials | undefined, brought: Credentials): Credentials => ({
  context: { ...known?.context, ...brought.context },
  cookies: (known?.cookies ?? brought.cookies) && withCookies(known?.cookies, brought.cookies),
  issuedBy: known?.issuedBy,
});
