import type { AgentCall } from '@wakil/agent-calls';
import { type Fault, faultAt, type VisitorLogin } from '@wakil/contracts';
import { type JsonObject, textOf } from '@wakil/json';
import { because } from '@wakil/phrases';

/** Arguments that are not among the visitor's own. The fault does not list those, since they are context. */
export function notTheirs({ call }: AgentCall, args: JsonObject, { context }: VisitorLogin): Fault[] {
  return call.args.flatMap(({ name, inContext }) => {
    if (!inContext || args[name] === undefined) return [];
    const allowed = [context[inContext] ?? []].flat().map(textOf);
    const isTheirs = [args[name]].flat().every((value) => allowed.includes(textOf(value)));
    return isTheirs ? [] : [faultAt(`args.${name}`, because('run.not_own_value', { field: inContext }))];
  });
}
