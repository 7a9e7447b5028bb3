import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Backups } from './backups';

const dataDir = mkdtempSync(join(tmpdir(), 'wakil-'));
afterAll(() => rmSync(dataDir, { recursive: true }));

const { signal } = new AbortController();
const backupsOf = (files: object) =>
  new Backups({ files } as any, { make: () => Promise.resolve() } as any, { dataDir } as any);

describe('a backup of a running server', () => {
  it('is refused before it could fill the disk', async () => {
    const copyTo = jest.fn();
    await expect(backupsOf({ bytes: async () => 1e15, copyTo }).make('key:a', signal)).rejects.toMatchObject({
      reason: { code: 'backup.no_room', params: { needed: 2e9 } },
    });
    expect(copyTo).not.toHaveBeenCalled();
  });

  it('leaves no copy behind when it fails, and lets the next begin', async () => {
    const backups = backupsOf({
      bytes: async () => 1,
      async copyTo(folder: string) {
        mkdirSync(folder);
        throw Object.assign(new Error('write failed'), { code: 'ENOSPC' });
      },
    });
    await expect(backups.make('key:a', signal)).rejects.toThrow('filled up');
    expect(readdirSync(dataDir)).toEqual([]);
    await expect(backups.make('key:a', signal)).rejects.toThrow('filled up');
  });

  it('refuses a second, but one whose client has gone makes way for the next, and for a stop', async () => {
    const backups = backupsOf({
      bytes: async () => 1,
      async copyTo(folder: string, given: AbortSignal) {
        mkdirSync(folder);
        if (!given.aborted) await once(given, 'abort');
        given.throwIfAborted();
      },
    });
    const reasonOf = (given: AbortSignal) => backups.make('key:a', given).catch(({ reason }) => reason.code);
    const [first, next] = [new AbortController(), new AbortController()];
    const reasons = [reasonOf(first.signal)];
    expect(await reasonOf(signal)).toBe('backup.under_way');
    first.abort();
    reasons.push(reasonOf(next.signal));
    await reasons[0];
    next.abort();
    await backups.onModuleDestroy();
    expect(readdirSync(dataDir)).toEqual([]);
    expect(await Promise.all(reasons)).toEqual(['backup.called_off', 'backup.called_off']);
  });

  it('that was cut short is cleared at the next start', async () => {
    mkdirSync(join(dataDir, 'backup.part'));
    writeFileSync(join(dataDir, 'backup.part/backup.gz'), 'rows');
    await backupsOf({}).onModuleInit();
    expect(existsSync(join(dataDir, 'backup.part'))).toBe(false);
  });
});
