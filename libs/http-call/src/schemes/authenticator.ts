import type { Values } from '@wakil/placeholders';
import type { CallInput } from '../call';
import type { PreparedCall } from '../definition/prepare-call';
import { type Credential, Masker } from '../masking/masker';
import { buildRequest, gatherSecrets, type NamedSecret } from '../sending/build-request';
import type { Bounds, Connections } from '../sending/connections';
import { credentialsOf } from '../sending/credentials';
import type { ReadyRequest } from '../sending/deliver';
import { fixedKey } from './fixed-key';
import { AccessTokens } from './oauth/access-tokens';
import type { Authentication, Scheme } from './scheme';

/** Builds the request for one send, with each of its secrets applied by the scheme that knows it. */
export class Authenticator {
  private readonly schemes: Scheme[];

  constructor(connections: Connections, timeoutMs: number) {
    this.schemes = [fixedKey, new AccessTokens(connections, timeoutMs)];
  }

  /** What an `earlier` send of the call held stays masked, since the API has seen it. */
  async prepare(
    call: PreparedCall,
    input: CallInput,
    bounds: Bounds,
    earlier?: ReadyRequest,
  ): Promise<ReadyRequest> {
    const values: Values = { args: input.args, context: input.context ?? {}, secrets: {} };
    const hidden: Credential[] = [...(earlier?.masker.values ?? [])];
    const renewals: ReadyRequest['renewals'] = [];
    for (const secret of gatherSecrets(call, input)) {
      const authentication = await this.authenticate(secret, bounds);
      values.secrets[secret.name] = authentication.value;
      hidden.push(...authentication.hidden);
      if (authentication.onRefused) renewals.push(authentication.onRefused);
    }
    const masker = new Masker([...credentialsOf(call, values), ...hidden]);
    return { request: buildRequest(call, input, values), masker, renewals };
  }

  private authenticate(secret: NamedSecret, bounds: Bounds): Authentication | Promise<Authentication> {
    for (const scheme of this.schemes) {
      const authentication = scheme.authenticate(secret, bounds);
      if (authentication) return authentication;
    }
    throw new Error(`No scheme knows the secret ${secret.name}`);
  }
}
