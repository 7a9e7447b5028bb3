import { type Schemas, unwrap } from '@wakil/client';
import assert from 'node:assert/strict';
import { generateKeyPairSync } from 'node:crypto';
import { KEY } from '../outside/job';
import { publish } from '../works/wakil';
import type { Part } from './part';

const TIMES = 300;
const text = '{{request.method}}:{{request.path}}:{{request.body | sha256}}:{{request.time}}';
const query = 'signature={{request.signature}}';

const SCHEMES = {
  unsigned: {},
  HMAC: { query, sign: { algorithm: 'hmac-sha512', secret: 'HMAC', text } },
  RSA: { query, sign: { algorithm: 'rsa-sha256', secret: 'RSA', text } },
  AWS: { sign: { algorithm: 'aws4', secret: 'AWS', region: 'us-east-1', service: 'execute-api' } },
};

export const signing: Part = {
  title: 'bytes in a body',
  sizes: [5000, 50_000],
  async measure({ bench, table, install }, sizes) {
    const { api } = await install();
    const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    const secrets: Record<string, Omit<Schemas['NewSecret'], 'hosts'>> = {
      HMAC: { value: 'a-signing-key' },
      RSA: { value: privateKey.export({ type: 'pkcs8', format: 'pem' }).toString() },
      AWS: { aws: { accessKeyId: 'AKIDEXAMPLE', secretAccessKey: 'a-secret-access-key' } },
      KEY: { value: KEY },
    };
    for (const [name, secret] of Object.entries(secrets))
      await unwrap(
        api.PUT('/v1/secrets/{name}', {
          params: { path: { name } },
          body: { ...secret, hosts: ['127.0.0.1'] },
        }),
      );
    const request = {
      method: 'POST',
      readOnly: true,
      url: `${bench.upstream}/orders/7`,
      headers: { 'X-API-Key': '{{secrets.KEY}}' },
    };
    const actions = Object.entries(SCHEMES).map(([name, scheme]) => ({
      id: name.toLowerCase(),
      type: 'http',
      name,
      args: [{ name: 'note', type: 'string' }],
      request: { ...request, ...scheme },
    }));
    await publish(api, 'signer', { name: 'Signer', allowedHosts: ['127.0.0.1'], actions });

    for (const size of sizes)
      for (const { id: actionId, name } of actions) {
        const body = { agentId: 'signer', actionId, args: { note: 'note '.repeat(size / 5) } };
        const run = async () =>
          assert.equal((await unwrap(api.POST('/v1/runs', { body }))).status, 'completed');
        for (let warmUp = 0; warmUp < TIMES; warmUp++) await run();
        await table.time(`a run, ${name}`, 'API', run, TIMES);
      }
  },
};
