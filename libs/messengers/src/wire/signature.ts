import { createHmac, timingSafeEqual } from 'node:crypto';

export const hmacOf = (body: Buffer, secret: string): Buffer =>
  createHmac('sha256', secret).update(body).digest();

export function isSameSignature(header: string | string[] | undefined, expected: string): boolean {
  if (typeof header !== 'string') return false;
  const [given, wanted] = [Buffer.from(header), Buffer.from(expected)];
  return given.length === wanted.length && timingSafeEqual(given, wanted);
}
