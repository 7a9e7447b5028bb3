import { randomBytes, scrypt, type ScryptOptions, timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';

// Stored with each hash, so that it can be raised.
const COST = { N: 2 ** 15, r: 8, p: 3 };

// Keyboards differ in how they compose one character, and in whether it is full-width.
const derive = (password: string, salt: string, cost: ScryptOptions) =>
  promisify<string, string, number, ScryptOptions, Buffer>(scrypt)(password.normalize('NFKC'), salt, 32, {
    ...cost,
    maxmem: 2 ** 28,
  });

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('hex');
  return ['scrypt', COST.N, COST.r, COST.p, salt, (await derive(password, salt, COST)).toString('hex')].join(
    ':',
  );
}

/** Takes as long with no hash, so that the time does not tell which accounts exist. */
export async function isPassword(password: string, stored?: string | null): Promise<boolean> {
  const [, N = COST.N, r = COST.r, p = COST.p, salt = '', hash] = stored?.split(':') ?? [];
  const derived = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return hash !== undefined && timingSafeEqual(derived, Buffer.from(hash, 'hex'));
}
