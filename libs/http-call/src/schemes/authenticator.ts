import type { Signing } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import type { Values } from '@wakil/placeholders';
import { CallError, type CallInput } from '../call';
import type { Jar } from '../cookies/jar';
import type { PreparedCall } from '../definition/prepare-call';
import { type Credential, Masker } from '../masking/masker';
import { buildRequest, gatherSecrets } from '../sending/build-request';
import type { NamedSecret, Outbound } from '../outbound';
import { compose, type Ingredients, newStamp } from '../sending/compose';
import type { Bounds, Connections } from '../sending/connections';
import { credentialsOf } from '../sending/credentials';
import type { ReadyRequest } from '../sending/deliver';
import { showRequest } from '../sending/show-request';
import { sharedKeysOf } from '../signing/keys';
import { fixedKey } from './fixed-key';
import { AccessTokens } from './oauth/access-tokens';
import type { Authentication, Scheme } from './scheme';

/** Most requests are filled once, and need no time, nonce or signature. */
const isPlain = ({ computed, signing, template }: PreparedCall) =>
  !computed.length && !signing && !template.isMultipart;

/** Builds the request for one send: each of its secrets is applied by the scheme that knows it, and then it is signed. */
export class Authenticator {
  private readonly schemes: Scheme[];

  constructor(connections: Connections, timeoutMs: number) {
    this.schemes = [fixedKey, new AccessTokens(connections, timeoutMs)];
  }

  /** What an `earlier` send of the call held stays masked, since the API has seen it. */
  async prepare(
    call: PreparedCall,
    input: CallInput,
    { bounds, jar, earlier }: { bounds: Bounds; jar?: Jar; earlier?: ReadyRequest },
  ): Promise<ReadyRequest> {
    const values: Values = { args: input.args, context: input.context ?? {}, secrets: {} };
    const hidden: Credential[] = [...(earlier?.masker.values ?? [])];
    const renewals: ReadyRequest['renewals'] = [];
    const use = ({ value, hidden: more, onRefused }: Authentication) => {
      hidden.push(...more);
      if (onRefused) renewals.push(onRefused);
      return value;
    };
    let key: Ingredients['key'];
    for (const secret of gatherSecrets(call, input)) {
      if (call.filledSecrets.includes(secret.name))
        values.secrets[secret.name] = use(await this.authenticate(secret, bounds));
      if (secret.name !== call.signing?.secret) continue;
      const token = await this.tokenBeside(secret, call.signing, bounds);
      key = { secret, token: token && use(token) };
      hidden.push(...sharedKeysOf(secret, call.signing).map((stored) => ({ stored })));
    }

    let request: Outbound;
    if (isPlain(call) && !input.onRequest) request = buildRequest(call, input, values);
    else {
      const ingredients = { values, key, stamp: newStamp(), cookiesFor: jar?.for };
      const composed = compose(call, input, ingredients);
      const signature = await composed.signature?.compute();
      if (signature) hidden.push(signature);
      request = composed.finish(signature);
      input.onRequest?.(showRequest(call, input, { ...ingredients, real: composed.unsigned }));
    }
    if (call.template.basic) hidden.push(request.headers.authorization?.slice('Basic '.length) ?? '');
    return {
      request,
      masker: new Masker([...credentialsOf(call, values, input.cookies), ...hidden]),
      renewals,
    };
  }

  private authenticate(secret: NamedSecret, bounds: Bounds): Authentication | Promise<Authentication> {
    for (const scheme of this.schemes) {
      const authentication = scheme.authenticate(secret, bounds);
      if (authentication) return authentication;
    }
    throw new CallError('secret_unavailable', because('signing.key_is_sent', { name: secret.name }));
  }

  /** The token that a ready-made signer sends with its signature. */
  private tokenBeside(secret: NamedSecret, { algorithm }: Signing, bounds: Bounds) {
    if (algorithm === 'snap' && secret.snap?.tokenUrl) return this.authenticate(secret, bounds);
    const value = secret.aws?.sessionToken;
    return value ? { value, hidden: [{ stored: value }] } : undefined;
  }
}
