// The expected signatures are those of AWS's Signature Version 4 test suite, and of the examples in its IAM and S3 guides.
import { prepareCall } from '../definition/prepare-call';
import { compose, newStamp } from '../sending/compose';
import { useCaller } from '../testing/calling';
import { answer } from '../testing/loopback';

const SUITE = {
  aws: { accessKeyId: 'AKIDEXAMPLE', secretAccessKey: 'wJalrXUtnFEMI/K7MDENG+bPxRfiCYEXAMPLEKEY' },
  time: '2015-08-30T12:36:00Z',
  origin: 'https://example.amazonaws.com',
  service: 'service',
};
const IAM = { ...SUITE, origin: 'https://iam.amazonaws.com', service: 'iam' };
const S3 = {
  aws: { accessKeyId: 'AKIAIOSFODNN7EXAMPLE', secretAccessKey: 'wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY' },
  time: '2013-05-24T00:00:00Z',
  origin: 'https://examplebucket.s3.amazonaws.com',
  service: 's3',
};
const FORM = 'application/x-www-form-urlencoded';

/** Fills and signs the request, and sends nothing. */
async function authorizationOf({ aws, time, origin, service }, target: string, more = {}) {
  const sign = { algorithm: 'aws4', secret: 'AWS', region: 'us-east-1', service } as const;
  const call = prepareCall({ request: { url: origin + target, sign, ...more } }, { contextFields: [] });
  const { signature, finish } = compose(
    call,
    { args: {}, secret: () => undefined, allowedHosts: [] },
    {
      values: { args: {}, context: {}, secrets: {} },
      stamp: { ...newStamp(), time: new Date(time) },
      key: { secret: { name: 'AWS', aws, hosts: [], sealed: '' } },
    },
  );
  return finish(await signature!.compute()).headers.authorization;
}

describe("AWS's published examples", () => {
  it('give the whole header', async () => {
    expect(await authorizationOf(SUITE, '/')).toBe(
      'AWS4-HMAC-SHA256 Credential=AKIDEXAMPLE/20150830/us-east-1/service/aws4_request, SignedHeaders=host;x-amz-date, Signature=5fa00fa31553b73ebf1942676e86291e8372ff2a2260956d9b8aae1d763fbf31',
    );
  });

  // prettier-ignore
  it.each([
    ['/?Param1=value1', SUITE, {}, 'a67d582fa61cc504c4bae71f336f98b97f1ea3c7a6bfe1b6e45aec72011b9aeb'],
    ['/?Param2=value2&Param1=value1', SUITE, {}, 'b97d918cfa904a5beff61c982a1b6f458b799221646efd99d3219ec94cdf2500'],
    ['/?ሴ=bar', SUITE, {}, '2cdec8eed098649ff3a119c94853b13c643bcf08f8b0a1d91e12c9027818dd04'],
    ['/-._~0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz', SUITE, {}, '07ef7494c76fa4850883e2b006601f940f8a34d404d0cfa977f52a65bbf5f24f'],
    ['/', SUITE, { method: 'POST', headers: { 'Content-Type': FORM }, body: 'Param1=value1' }, 'ff11897932ad3f4e8b18135d722051e5ac45fc38421b1da7b9d196a0fe09473a'],
    ['/?Action=ListUsers&Version=2010-05-08', IAM, { headers: { 'Content-Type': `${FORM}; charset=utf-8` } }, '5d672d79c15b13162d9279b0855cfba6789a8edb4c82c400e06b5924a6f2b5d7'],
    ['/test.txt', S3, { headers: { Range: 'bytes=0-9' } }, 'f0e8bdb87c964420e857bd35b5d6ed310bd44f0170aba48dd91039c6036bdb41'],
    ['/?lifecycle', S3, {}, 'fea454ca298b7da1c68078a5d1bdbfbbe0d65c699e0f91ac7a200a0136783543'],
    ['/?max-keys=2&prefix=J', S3, {}, '34b48302e7b5fa45bde8084f4b7868a86f0a534bc59db6670ed5711ef69dc6f7'],
  ])('match for %s (%#)', async (target, example, more, signature) => {
    expect((await authorizationOf(example, target, more)).split('Signature=')[1]).toBe(signature);
  });
});

describe('a request signed for AWS', () => {
  const world = useCaller();
  const sign = {
    algorithm: 'aws4',
    secret: 'AWS',
    region: 'ap-southeast-3',
    service: 'execute-api',
  } as const;

  it('signs a session token too, and masks it, the key and the signature', async () => {
    const aws = { ...SUITE.aws, sessionToken: 'marker-session-token' };
    world.api.handler = (request, response) =>
      answer({ seen: JSON.stringify(request.headers) + aws.secretAccessKey }, 403)(request, response);
    let shown;
    const { result } = await world.send(
      { sign },
      { secret: () => ({ aws, hosts: ['127.0.0.1'], sealed: '' }), onRequest: (given) => (shown = given) },
    );
    const { headers } = world.api.requests[0];
    expect(headers['x-amz-security-token']).toBe(aws.sessionToken);
    expect(headers.authorization).toContain('SignedHeaders=host;x-amz-date;x-amz-security-token,');
    expect(shown.signedText).toContain('x-amz-security-token:***');
    for (const hidden of [aws.sessionToken, aws.secretAccessKey, headers.authorization!.slice(-64)])
      expect(JSON.stringify([result, shown])).not.toContain(hidden);
  });

  it('is not sent with a secret of another kind', async () => {
    const outcome = await world.send(
      { sign },
      { secret: () => ({ value: 'x', hosts: ['127.0.0.1'], sealed: '' }) },
    );
    expect(outcome).toMatchObject({ sent: false, error: { code: 'secret_unavailable' } });
  });
});
