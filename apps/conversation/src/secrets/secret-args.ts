import type { AgentCall } from '@wakil/agent-calls';
import type { Arg, ValueRule } from '@wakil/contracts';
import { isJsonObject, type Json, type JsonObject, stringifyJson } from '@wakil/json';
import { checkArgs } from '@wakil/placeholders';
import type { State } from '../state/state';
import { narrow } from './recognise';
import { usableSecret, isStandIn, masked, revealed, standInsIn } from './stand-ins';

type Rule = (ValueRule & Partial<Arg>) | undefined;
type Replace = (value: Json, isSensitive: boolean, rule: Rule, name: string) => Json;

export const hasSensitive = (rule: Rule): boolean =>
  !!rule && (!!rule.sensitive || hasSensitive(rule.items) || !!rule.properties?.some(hasSensitive));

function mapValue(rule: Rule, value: Json, replace: Replace, isInside: boolean, name = ''): Json {
  const isSensitive = isInside || !!rule?.sensitive;
  if (Array.isArray(value))
    return value.map((item) => mapValue(rule?.items ?? rule, item, replace, isSensitive, name));
  // If an object with a sensitive member was expected and a plain value came, that value may be the secret.
  if (!isJsonObject(value)) return replace(value, isSensitive || hasSensitive(rule), rule, name);
  const ruleFor = (name: string) => rule?.properties?.find((arg) => arg.name === name);
  return Object.fromEntries(
    Object.entries(value).map(([name, item]) => [
      name,
      mapValue(ruleFor(name), item, replace, isSensitive, name),
    ]),
  );
}

/** Replaces each plain value in the arguments, at any depth. */
export const mapArgs = (declared: Arg[], args: JsonObject, replace: Replace): JsonObject =>
  mapValue({ type: 'object', properties: declared }, args, replace, false) as JsonObject;

/** "4111 1111 …" loses its spaces where its argument would refuse them. */
function fitted(value: string, rule: Rule): string {
  const digits = narrow(value).replace(/[ -]/g, '');
  const isRefused = rule && checkArgs([{ ...rule, name: 'value' }], { value }).faults.length;
  return isRefused && /^\d+$/.test(digits) ? digits : value;
}

export interface SecretFault {
  standIn: string;
  /** `gone`: it has expired or is spent. `exposed`: it is the whole of an argument that the log would show. */
  reason: 'gone' | 'exposed';
}

/**
 * The arguments as a run gets them: with the secrets in those that are sensitive or asked for them, and masks in the others.
 * `sensitive` names the plain ones that got a secret, which the run must hide too.
 */
export function withSecrets(state: State, { action, call }: AgentCall, given: JsonObject) {
  const used: string[] = [];
  let fault: SecretFault | undefined;
  const replace: Replace = (value, isSensitive, rule, name) => {
    if (typeof value !== 'string' || !standInsIn(value).length) return value;
    const wasAskedFor = (standIn: string) => usableSecret(state, standIn)?.askedFor?.includes(name);
    if (!isSensitive && !standInsIn(value).every(wasAskedFor)) {
      if (isStandIn(value) && action.type !== 'knowledge')
        fault ??= { standIn: value.trim(), reason: 'exposed' };
      return masked(value);
    }
    for (const standIn of standInsIn(value)) {
      used.push(standIn);
      if (!usableSecret(state, standIn)) fault ??= { standIn, reason: 'gone' };
    }
    return fitted(revealed(state, value), rule);
  };
  const args = state.secretCount ? mapArgs(call.args, given, replace) : given;
  const holdsSecret = ({ name }: Arg) =>
    used.some((standIn) => stringifyJson(given[name] ?? null).includes(standIn));
  const sensitive = call.args.filter((arg) => !hasSensitive(arg) && holdsSecret(arg)).map(({ name }) => name);
  return { args, used, sensitive, fault };
}
