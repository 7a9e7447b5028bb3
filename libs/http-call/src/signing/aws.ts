// AWS Signature Version 4.
import { because } from '@wakil/phrases';
import aws4 from 'aws4';
import { createHash } from 'node:crypto';
import { CallError } from '../call';
import { wrongKind } from './keys';
import type { Signer } from './signer';

/** A proxy may change these. */
const UNSIGNED = { accept: true, 'accept-encoding': true, cookie: true, 'idempotency-key': true };

export const awsSigner: Signer = ({ signing, secret, request, body, token, time }) => {
  const { aws } = secret;
  if (!aws) throw wrongKind(secret, signing);
  const { region, service } = signing;
  const datetime = time.toISOString().replace(/[:-]|\.\d+/g, '');
  const headers = {
    'x-amz-date': datetime,
    ...(token && { 'x-amz-security-token': token }),
    ...(service === 's3' && { 'x-amz-content-sha256': createHash('sha256').update(body).digest('hex') }),
    ...request.headers,
  };
  // The library would encode the whole path a second time for one such character.
  const path = request.path.replace(/[^\w;,/?:@&=+$.!~*'()%-]/g, encodeURIComponent);
  const options = {
    host: request.origin.host,
    method: request.method,
    path,
    headers,
    body,
    region,
    service,
    doNotModifyHeaders: true,
    extraHeadersToIgnore: UNSIGNED,
    extraHeadersToInclude: { range: true },
  };
  const signer = Object.assign(new aws4.RequestSigner(options, aws), { datetime });
  try {
    return {
      text: `${signer.canonicalString()}\n\n${signer.stringToSign()}`,
      compute: () => signer.signature(),
      attach(signature) {
        const scope = `${aws.accessKeyId}/${signer.credentialString()}`;
        const authorization = `AWS4-HMAC-SHA256 Credential=${scope}, SignedHeaders=${signer.signedHeaders()}, Signature=${signature}`;
        return { ...request, path, headers: { ...headers, authorization } };
      },
    };
  } catch (error) {
    throw error instanceof URIError ? new CallError('unsendable_value', because('signing.bad_path')) : error;
  }
};
