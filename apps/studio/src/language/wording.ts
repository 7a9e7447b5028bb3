// What the server found wrong, in the reader's language and with the names that the screens use.
import type { Schemas } from '@wakil/client';
import { reword } from '@wakil/phrases';
import { language, phrases } from './language';
import { namesAlong } from './titles';

type Reason = Schemas['FaultReason'];

/** A fault in an item of a list names the settings beside it as that item's form does. */
function labelsAt(path = '') {
  const item = /(?:^|\.)(\w+\[\d+\]\.)\w+$/.exec(path)?.[1] ?? '';
  return (key: string) => phrases.settingNames.quoted(namesAlong(item + key).at(-1) ?? key);
}

/** Begins a text with a capital, unless it begins with a name such as `api.example.com`. */
export const sentence = (text: string) =>
  text.replace(/^[a-z]+(?=[,:;]? |$)/, (word) => word.charAt(0).toUpperCase() + word.slice(1));

/** For a fault, a failure or a refusal. One with no reason is in a builder's words, and stays as it is. */
export const wordFault = (fault: { message: string; reason?: Reason; path?: string }): string =>
  fault.reason ? sentence(reword(fault, language, labelsAt(fault.path))) : fault.message;

export const wordCause = (reason: Reason): string => wordFault({ message: reason.code, reason });
