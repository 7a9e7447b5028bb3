import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Backups } from './backups';

const dataDir = mkdtempSync(join(tmpdir(), 'wakil-'));
afterAll(() => rmSync(dataDir, { recursive: true }));

const backupsOf = (files: object) =>
  new Backups({ files } as any, { make: () => Promise.resolve() } as any, { dataDir } as any);

describe('a backup of a running server', () => {
  it('is refused before it could fill the disk', async () => {
    const copyTo = jest.fn();
    await expect(backupsOf({ bytes: async () => 1e15, copyTo }).make('key:a')).rejects.toMatchObject({
      reason: { code: 'backup.no_room', params: { needed: 2e9 } },
    });
    expect(copyTo).not.toHaveBeenCalled();
  });

  it('leaves no copy behind when it fails, and lets the next begin', async () => {
    const backups = backupsOf({
      bytes: async () => 1,
      async copyTo(folder: string) {
        mkdirSync(folder);
        throw new Error('The disk broke');
      },
    });
    await expect(backups.make('key:a')).rejects.toThrow('The disk broke');
    expect(readdirSync(dataDir)).toEqual([]);
    await expect(backups.make('key:a')).rejects.toThrow('The disk broke');
  });

  it('that was cut short is cleared at the next start', async () => {
    mkdirSync(join(dataDir, 'backup.part'));
    writeFileSync(join(dataDir, 'backup.part/backup.gz'), 'rows');
    await backupsOf({}).onModuleInit();
    expect(existsSync(join(dataDir, 'backup.part'))).toBe(false);
  });
});
