export const BACKUP_FAULTS = {
  'backup.needs_command':
    'This Wakil uses PostgreSQL. Run `wakil backup` with DATABASE_URL, and no server URL.',
  'backup.under_way': 'Another backup is being made.',
};
