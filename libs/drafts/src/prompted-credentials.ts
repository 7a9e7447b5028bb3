// The parts of an agent that a model or a visitor reads have no place for a credential, not even as a secret.
import { type Agent, type Fault, faultAt } from '@wakil/contracts';
import { isJsonObject, type Json, textOf } from '@wakil/json';
import { because } from '@wakil/phrases';
import { CREDENTIAL_SHAPE, credentialTest } from '@wakil/placeholders';
import { keysInArguments } from './argument-credentials';

const SHAPED = new RegExp(CREDENTIAL_SHAPE);

/** The paths of the texts that hold a key of a known shape, and of the defaults that are named like one. */
export function keysIn(value: Json | undefined, path = ''): string[] {
  if (typeof value === 'string') return SHAPED.test(value) ? [path] : [];
  if (Array.isArray(value)) return value.flatMap((item, index) => keysIn(item, `${path}[${index}]`));
  if (!isJsonObject(value)) return [];
  const isKey =
    typeof value.name === 'string' && value.default && credentialTest(value.name)?.(textOf(value.default));
  if (isKey) return [`${path}.default`];
  return Object.entries(value).flatMap(([name, member]) => keysIn(member, path ? `${path}.${name}` : name));
}

/** Requests and the model's setting have checks of their own. */
export function promptedFaults(agent: Agent): Fault[] {
  const read = {
    ...agent,
    model: undefined,
    actions: agent.actions?.map((action) => ({ ...action, request: undefined })),
  };
  const paths = new Set([...keysIn(read as unknown as Json), ...keysInArguments(agent)]);
  return [...paths].map((path) => faultAt(path, because('credential.in_prompted_text')));
}
