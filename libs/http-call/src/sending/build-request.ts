import type { JsonObject } from '@wakil/json';
import { because } from '@wakil/phrases';
import type { Values } from '@wakil/placeholders';
import { CallError, type CallInput } from '../call';
import type { PreparedCall } from '../definition/prepare-call';
import { secretFault } from '../guard/hosts';
import { ACCEPTED_ENCODINGS } from '../replies/body-collector';
import { DEFAULT_HEADERS, type NamedSecret, type Outbound } from '../outbound';
import { pagePath } from './page-path';

const lacks = (values: JsonObject, name: string) =>
  !Object.hasOwn(values, name) || (values[name] ?? null) === null;

/** Throws if a value that the templates need is missing. */
export function requireValues(call: PreparedCall, { args, context = {} }: CallInput): void {
  const arg = call.args.find(({ name, required }) => required && lacks(args, name));
  if (arg) throw new CallError('invalid_arguments', because('call.arg_missing', { name: arg.name }));
  const field = call.needs.context.find((name) => lacks(context, name));
  if (field) throw new CallError('context_missing', because('call.context_missing', { field }));
}

/** Throws if a secret is missing, or may not go to this host. */
export function gatherSecrets(call: PreparedCall, input: CallInput): NamedSecret[] {
  return call.needs.secrets.map((name) => {
    const secret = input.secret(name);
    const fault = secretFault(name, secret?.hosts, call.host);
    if (fault || !secret)
      throw new CallError('secret_unavailable', fault ?? because('secret.missing', { name }));
    return { name, ...secret };
  });
}

export function buildRequest(call: PreparedCall, input: CallInput, values: Values): Outbound {
  const { template, origin } = call;
  const { path, headers: own, body } = template.fill(values);
  const headers: Record<string, string> = Object.assign({}, DEFAULT_HEADERS, own);
  // Whatever a definition asks for, only these can be read.
  if (headers['accept-encoding'] !== 'identity') headers['accept-encoding'] = ACCEPTED_ENCODINGS;
  if (call.isWrite && input.runId) headers['idempotency-key'] ??= input.runId;
  return {
    method: template.method,
    origin,
    path: input.page ? pagePath(call, path, values, input.page) : path,
    headers,
    body,
  };
}
