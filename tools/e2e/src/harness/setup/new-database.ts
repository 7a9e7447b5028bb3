import { openPostgres } from '@wakil/database';
import { unique } from '../clients/client';

/** A new database, and its URL. `plain` gives it to a role that may not add extensions. */
export async function createDatabase({ plain = false } = {}): Promise<string> {
  const [name, url] = [unique('spare'), new URL(process.env.E2E_DATABASE_URL!)];
  const server = await openPostgres(url.href);
  if (plain) await server.pool.query(`CREATE ROLE ${name} LOGIN PASSWORD '${name}'`);
  await server.pool.query(`CREATE DATABASE ${name} ${plain ? `OWNER ${name}` : ''}`);
  await server.close();
  return Object.assign(url, { pathname: name }, plain && { username: name, password: name }).href;
}
