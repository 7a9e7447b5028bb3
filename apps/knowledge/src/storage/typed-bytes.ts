// Typed arrays are stored as they lie in memory, which is little-endian on every processor that Wakil's images run on.

export const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Buffer =>
  Buffer.from(buffer, byteOffset, byteLength);

/** A copy that begins at the start of its memory, as a typed array of wider numbers needs. */
export const aligned = (bytes: Uint8Array): ArrayBuffer => new Uint8Array(bytes).buffer;
