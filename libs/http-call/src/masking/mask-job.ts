// Runs on a worker thread.
import { move } from 'piscina';
import { maskBytes } from './mask-bytes';
import { Masker } from './masker';

export function maskJob({ bytes, credentials }: { bytes: Uint8Array; credentials: string[] }): Uint8Array {
  const masked = maskBytes(
    Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length),
    new Masker(credentials),
  );
  // A copy, since a short result shares its memory with other buffers.
  return move(new Uint8Array(masked)) as Uint8Array;
}
