// A key may also be typed as an argument's value: as its default, or in the flow.
import type { Agent } from '@wakil/contracts';
import { actionCallOf } from '@wakil/flow';
import { type Json, parseJson, stringifyJson } from '@wakil/json';
import { credentialTest, typedIn, withSecrets } from '@wakil/placeholders';

type Action = NonNullable<Agent['actions']>[number];

const looksLikeKey = (value: Json | undefined): value is string =>
  typeof value === 'string' && /^[^{"\\]{12,}$/.test(value) && !!credentialTest('token')?.(value);

/** Whether the request would be refused with the value typed in the argument's place. */
function feedsCredential(action: Action, name: string, value: string): boolean {
  if (action.type !== 'http') return false;
  const text = stringifyJson(action.request).replace(
    /\{\{\s*args\.([^\s{}]+)\s*\}\}|<([^\s<>]+)>/g,
    (all, long, short) => ((long ?? short) === name ? value : all),
  );
  const filled = parseJson(text) as unknown as typeof action.request;
  return typedIn(filled, withSecrets).some((found) => value.endsWith(found.value));
}

function isKey(action: Action | undefined, name: string, value: Json | undefined): boolean {
  if (!action || !looksLikeKey(value)) return false;
  return !!action.args?.find((arg) => arg.name === name)?.sensitive || feedsCredential(action, name, value);
}

export function keysInArguments({ actions = [], flow }: Agent): string[] {
  const defaults = actions.flatMap((action, index) =>
    (action.args ?? []).flatMap((arg, at) =>
      isKey(action, arg.name, arg.default) ? `actions[${index}].args[${at}].default` : [],
    ),
  );
  const given = (flow?.nodes ?? []).flatMap((node, index) => {
    const call = actionCallOf(node);
    if (!call) return [];
    const action = actions.find(({ id }) => id === call.id);
    return Object.entries(call.args).flatMap(([name, value]) =>
      isKey(action, name, value) ? `flow.nodes[${index}].${call.argsPath}.${name}` : [],
    );
  });
  return [...defaults, ...given];
}
