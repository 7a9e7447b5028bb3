import { startStandalone } from '@wakil/cluster';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { extract } from 'tar';
import { Client } from './client';
import { search } from './knowledge-client';

const STORED = join(__dirname, '../stored');

// Each archive holds a data folder as a release left it, and in made.json the keys and ids of what is in it.
it.each(readdirSync(STORED))('opens %s, whole', async (archive) => {
  const folder = mkdtempSync(join(tmpdir(), 'wakil-stored-'));
  await extract({ file: join(STORED, archive), cwd: folder, preserveOwner: false });
  const made = JSON.parse(readFileSync(join(folder, 'made.json'), 'utf8'));
  const wakil = await startStandalone({
    env: { WAKIL_DATA_DIR: join(folder, 'data'), WAKIL_PORT: '0', WAKIL_ADMIN_KEY: made.adminKey },
  });
  try {
    const [admin, auditor, visitor] = [made.adminKey, made.auditorKey, made.session.token].map(
      (token) => new Client(token, wakil.url),
    );
    expect((await admin.ok('GET', '/v1/agents/bank')).actions).toHaveLength(2);
    expect((await admin.ok('GET', '/v1/secrets')).items).toMatchObject([{ name: 'KEY' }]);
    expect(await search('faq', '送料', admin)).toMatchObject([{ recordId: '1' }]);
    expect((await visitor.call('GET', `/v1/sessions/${made.session.id}`)).text).toContain('"name":"Stored"');
    for (const path of ['/v1/runs', '/v1/audit/runs'])
      expect((await admin.call('GET', `${path}/${made.runId}`)).text).toContain('9123456789012345677');
    expect(await auditor.ok('POST', '/v1/audit/verify', {})).toMatchObject({ findings: [] });
  } finally {
    await wakil.stop();
    rmSync(folder, { recursive: true });
  }
});
