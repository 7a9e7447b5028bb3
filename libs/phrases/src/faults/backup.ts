export const BACKUP_FAULTS = {
  'backup.needs_command':
    'This Wakil uses PostgreSQL. Run `wakil backup` with DATABASE_URL, and no server URL.',
  'backup.under_way': 'Another backup is being made.',
  'backup.called_off': 'The backup was called off, since its request ended.',
  'backup.disk_filled': 'The disk of the data folder filled up during the backup. Make room, and try again.',
  'backup.no_room': ({ needed, free }: { needed: number; free: number }) =>
    `A backup of a running server needs ${needed} MB free in its data folder, which has ${free} MB. Make room, or stop Wakil and run \`wakil backup\` there.`,
};
