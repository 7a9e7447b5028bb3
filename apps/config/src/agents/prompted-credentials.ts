// The parts of an agent that a model or a visitor reads have no place for a credential, not even as a secret.
import type { Agent, Fault } from '@wakil/contracts';
import { isJsonObject, type Json, textOf } from '@wakil/json';
import { CREDENTIAL_SHAPE, credentialTest } from '@wakil/placeholders';

const SHAPED = new RegExp(CREDENTIAL_SHAPE);
const message =
  'holds a credential; store it as a secret, and use {{secrets.NAME}} in the request that needs it';

function faultsIn(value: Json | undefined, path: string): Fault[] {
  if (typeof value === 'string') return SHAPED.test(value) ? [{ path, message }] : [];
  if (Array.isArray(value)) return value.flatMap((item, index) => faultsIn(item, `${path}[${index}]`));
  if (!isJsonObject(value)) return [];
  const isKey =
    typeof value.name === 'string' && value.default && credentialTest(value.name)?.(textOf(value.default));
  if (isKey) return [{ path: `${path}.default`, message }];
  return Object.entries(value).flatMap(([name, member]) => faultsIn(member, path ? `${path}.${name}` : name));
}

/** Requests and the model's setting have checks of their own. */
export function promptedFaults({ actions, ...agent }: Agent): Fault[] {
  const read = {
    ...agent,
    model: undefined,
    actions: actions?.map((action) => ({ ...action, request: undefined })),
  };
  return faultsIn(read as unknown as Json, '');
}
