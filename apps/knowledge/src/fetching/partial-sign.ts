import { bareName } from '@wakil/contracts';
import { isJsonObject, type Json } from '@wakil/json';
import { textsIn } from '../records/values';

const FLAG = /timedout|timeout$|incomplete|partial|terminatedearly/;
const FAILURES = /^(errors?|failed|failures?)$/;

function reports(name: string, member: Json): boolean {
  if (member === true || member === 'true') return FLAG.test(name) || FAILURES.test(name);
  return FAILURES.test(name) && textsIn(member).some((text) => !/^(0|false|none|ok|)$/i.test(text));
}

/** The member that says that a reply is partial. It looks beside the list and one level down, never in a record. */
export function partialSign(reply: Json | undefined, location: (string | number)[]): string | undefined {
  for (const step of location) {
    const beside = Object.entries(isJsonObject(reply) ? reply : {}).filter(([name]) => name !== step);
    const inside = beside.flatMap(([, member]) => (isJsonObject(member) ? Object.entries(member) : []));
    const found = [...beside, ...inside].find(([name, member]) => reports(bareName(name), member));
    if (found) return found[0].slice(0, 40);
    reply = (reply as Record<string, Json> | undefined)?.[step];
  }
  return undefined;
}
