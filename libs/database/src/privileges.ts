import { SERVICES } from '@wakil/contracts';
import { StartupError } from '@wakil/settings';

const INSUFFICIENT_PRIVILEGE = '42501';

/** Throws the error again, and for a missing privilege says what to grant. */
export function namingPrivilege(error: unknown): never {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code !== INSUFFICIENT_PRIVILEGE) throw error;
  throw new StartupError(
    `PostgreSQL refused the user of DATABASE_URL: ${message}. Grant it CREATE on the database, or make it the ` +
      `owner of the schemas ${SERVICES.join(', ')}, and of what is in them.`,
  );
}
