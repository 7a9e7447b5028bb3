import { isCredentialHeader } from '@wakil/placeholders';

const words = (name: string) =>
  name
    .slice(-200)
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '_')
    .replace(/^_|_$/g, '');

const CURSOR =
  /(^|_)(page|paging|pagination|next|prev|previous|continuation|sync|cursor|idempotency)_?token$/;
const PERSONAL = /passw(or)?d$|(^|_)(pass|pwd|pw|passphrase|passcode|pin|otp|cvv|cvc|secret|sandi)$/;
const SESSION =
  /(^|_)(sig|signature|hmac|credentials?|bearer|csrf|xsrf|sid|session|appid)$|sess(ion)?_?(id|key)$|^(x_)?key$|(secret|consumer|license|client|account|user|service|admin|signing)_?key$|access_?key_?id$/;

/** Something that a person keeps secret. */
export const isPasswordName = (name: string) => PERSONAL.test(words(name));

/** Errs towards yes: a harmless value taken for a secret is a nuisance, and the reverse is a leak. */
export function isCredentialName(name: string): boolean {
  const spelled = words(name);
  return (
    !CURSOR.test(spelled) && (isCredentialHeader(spelled) || PERSONAL.test(spelled) || SESSION.test(spelled))
  );
}

/** A parameter that identifies the caller, as opposed to one that a visitor supplies. */
export function isCallerKey(name: string, place: string, description = ''): boolean {
  const spelled = words(name);
  if (place === 'header') return isCredentialHeader(spelled) && !CURSOR.test(spelled);
  if (place === 'cookie') return isCredentialName(name);
  if (/^(token|key)$/.test(spelled)) return /\b(auth\w*|api|access) (token|key)/i.test(description);
  return /^(x_)?(api_?(key|token|secret)|(access|auth|oauth|private)_?token|(client|app)_?secret|(access|subscription|app)_?key)$/.test(
    spelled,
  );
}

const OF_ANOTHER_REQUEST = /(^|_)(orig(inal)?|parent|prev(ious)?|related|ref(erence)?)_/;

/** It tells one request from another. An API that sees the same value again replays its first answer, or refuses. */
export const isRequestKey = (name: string, place: 'header' | 'body'): boolean =>
  !OF_ANOTHER_REQUEST.test(words(name)) &&
  (/idempoten(cy|ce|t)_(key|token|id)$/.test(words(name)) ||
    (place === 'header' && /(^|_)request_id$/.test(words(name))));

/** What an imported action sends for one. */
export const RUN_ID = '{{run.id}}';
