import type { AgentCall } from '@wakil/agent-calls';
import { type Fault, faultAt } from '@wakil/contracts';
import type { JsonObject } from '@wakil/json';
import { because } from '@wakil/phrases';
import { mapArgs } from './secret-args';

/** A masked token, a card's last digits, or a link with a mask in it. */
const MASKED = /^(?:\*{3}(?:\d{4})?|https?:\S*\*{3}\S*)$/;

/** The arguments that would send a mask in the place of the value. */
export function maskFaults({ action, call }: AgentCall, given: JsonObject): Fault[] {
  const faults: Fault[] = [];
  if (action.type !== 'knowledge')
    mapArgs(call.args, given, (value, _isSensitive, _rule, name) => {
      if (typeof value === 'string' && MASKED.test(value))
        faults.push(faultAt(`args.${name}`, because('conversation.masked_arg')));
      return value;
    });
  return faults;
}
