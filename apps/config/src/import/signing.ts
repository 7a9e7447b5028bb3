// Recognises the requests that a ready-made signer can sign.
import type { Signing } from '@wakil/contracts';
import { because, type Reason } from '@wakil/phrases';
import { Unimportable } from './candidate';
import type { SecretNames } from './secret-names';

export interface Signed {
  sign: Signing;
  /** The headers that the signer writes itself. */
  ownHeaders: RegExp;
  notes: Reason[];
}

const REGION = /^[a-z]{2,4}(-[a-z]+)+-\d$/;
const FALLBACK_REGION = 'us-east-1';

/** A SNAP request is known by its headers. */
export function snapSigning(headerNames: string[], host: string, secrets: SecretNames): Signed | undefined {
  const has = (name: string) => headerNames.some((other) => other.toLowerCase() === name);
  if (!has('x-signature') || !has('x-timestamp')) return undefined;
  if (!has('x-external-id') || !(has('x-partner-id') || has('channel-id'))) return undefined;
  const description = because('import_secret.snap');
  return {
    sign: { algorithm: 'snap', secret: secrets.ofKind('snap', host, 'snap', description) },
    ownHeaders: /^(authorization|x-signature|x-timestamp|x-partner-id|x-external-id|channel-id)$/i,
    notes: [],
  };
}

export function refuseSnapTokenRequest(headerNames: string[], path: string): void {
  if (
    /\/access-token\/b2b(\.htm|\/)?$/i.test(path) &&
    headerNames.some((name) => /^x-client-key$/i.test(name))
  )
    throw new Unimportable(because('unimportable.snap_token'));
}

/** As in `sqs.eu-west-1.amazonaws.com`, `my-domain.eu-west-1.es.amazonaws.com` and `iam.amazonaws.com`. */
function scopeInHost(host: string): { region?: string; service?: string } {
  const labels = /^(.+)\.(amazonaws\.com(\.cn)?|on\.aws|api\.aws)$/.exec(host)?.[1]?.split('.') ?? [];
  return {
    region: labels.length ? (labels.find((label) => REGION.test(label)) ?? FALLBACK_REGION) : undefined,
    service: labels
      .findLast((label) => !REGION.test(label))
      ?.replace(/-(url|api)$/, (end) => (labels.includes('execute-api') ? end : '')),
  };
}

/** `identity` tells two keys for one host apart. */
export function awsSigning(
  given: { region?: string; service?: string; identity?: string },
  host: string,
  secrets: SecretNames,
): Signed {
  const inHost = scopeInHost(host);
  const [region, service] = [given.region ?? inHost.region, given.service ?? inHost.service];
  const secret = secrets.ofKind('aws', host, 'aws', because('import_secret.aws'), given.identity);
  return {
    sign: { algorithm: 'aws4', secret, region: region ?? FALLBACK_REGION, service: service ?? 'execute-api' },
    ownHeaders: /^(authorization|x-amz-(date|security-token|content-sha256))$/i,
    notes: region && service ? [] : [because('import_note.aws_scope')],
  };
}
