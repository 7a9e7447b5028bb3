import { signsText, type StoredCookie } from '@wakil/contracts';
import type { Values } from '@wakil/placeholders';
import { randomUUID } from 'node:crypto';
import type { CallInput } from '../call';
import { isOfContent, setComputed } from '../computed/computed-value';
import type { PreparedCall } from '../definition/prepare-call';
import { awsSigner } from '../signing/aws';
import type { Signature } from '../signing/signer';
import { snapSigner } from '../signing/snap';
import { textSigner } from '../signing/text-signer';
import { buildRequest } from './build-request';
import type { NamedSecret, Outbound } from '../outbound';

/** What is new at each send. */
export interface Stamp {
  time: Date;
  nonce: string;
  boundary: string;
}

export const newStamp = (): Stamp => ({
  time: new Date(),
  nonce: randomUUID(),
  boundary: `wakil-${randomUUID()}`,
});

export interface Ingredients {
  values: Values;
  stamp: Stamp;
  /** The secret that signs, and the token that goes with it. */
  key?: { secret: NamedSecret; token?: string };
  cookiesFor?: (request: Outbound) => StoredCookie[];
  /** The request that really leaves, where this one is filled for show. Hashes are taken of that. */
  real?: Outbound;
}

/** A request that lacks only its signature. */
export interface Composed {
  unsigned: Outbound;
  signature?: Signature;
  finish(signature?: string): Outbound;
}

function contentOf({ path: target, body = '' }: Outbound): Record<string, string> {
  const [path = '', query = ''] = target.split(/\?(.*)/s);
  return { 'request.path': path, 'request.query': query, 'request.target': target, 'request.body': body };
}

/** Fills a request in stages, since its cookies follow from its path, and its signature from all the rest. */
export function compose(call: PreparedCall, input: CallInput, ingredients: Ingredients): Composed {
  const { stamp, key, cookiesFor, real } = ingredients;
  const values: Values = { ...ingredients.values, boundary: stamp.boundary };
  let request: Outbound;
  const learn = (textOf: (value: PreparedCall['computed'][number]) => string | undefined) => {
    let hasNews = false;
    for (const value of call.computed) {
      const text = textOf(value);
      if (text !== undefined) setComputed(values, value, text);
      hasNews ||= text !== undefined;
    }
    return hasNews;
  };
  const fill = () => (request = buildRequest(call, input, values));

  const known: Record<string, string> = {
    'request.time': stamp.time.toISOString(),
    'request.nonce': stamp.nonce,
    'request.method': call.template.method,
    'request.host': call.origin.host,
    'run.id': input.runId ?? stamp.nonce,
  };
  learn(({ variable }) => known[variable]);
  request = fill();
  const cookies = cookiesFor?.(request) ?? [];
  if (learn(({ variable }) => cookies.find(({ key }) => `cookies.${key}` === variable)?.value)) fill();
  const [content, hashed] = [contentOf(request), contentOf(real ?? request)];
  if (
    learn((value) =>
      isOfContent(value) ? (value.filters?.hasHash ? hashed : content)[value.variable] : undefined,
    )
  )
    fill();

  const unsigned = request;
  const { signing } = call;
  if (!signing || !key) return { unsigned, finish: () => unsigned };
  const signer = signsText(signing.algorithm)
    ? textSigner
    : signing.algorithm === 'snap'
      ? snapSigner
      : awsSigner;
  const text = call.template.fillSignedText(values);
  const signature = signer({
    ...stamp,
    ...key,
    signing,
    request: unsigned,
    body: (real ?? unsigned).body ?? '',
    text,
  });
  return {
    unsigned,
    signature,
    finish(signed = '') {
      if (signature.attach) return signature.attach(signed);
      values.request = { ...values.request, signature: signed };
      return fill();
    },
  };
}
