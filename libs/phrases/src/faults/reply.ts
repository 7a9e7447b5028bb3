import type { Cause } from '../wording';

export const REPLY_FAULTS = {
  'reply.unread': ({ errorCode }: { errorCode: string }) => `the reply could not be read (${errorCode})`,
  'reply.too_large': ({ limit }: { limit: number }) =>
    `the reply is past the limit of ${limit} bytes; ask the API for less, or have an operator raise the limit`,
  'reply.broken_compression': ({ encoding }: { encoding: string }) =>
    `the reply's compression (${encoding}) is broken`,
  'reply.unknown_compression': ({ encoding, accepted }: { encoding: string; accepted: string }) =>
    `the reply's compression (${encoding}) is not one of ${accepted}`,
  'reply.stream_too_large': ({ limit }: { limit: number }) =>
    `the reply is past the limit of ${limit} bytes (WAKIL_MAX_REPLY_BYTES)`,
  'reply.line_too_large': ({ limit }: { limit: number }) =>
    `a line of the reply is past the limit of ${limit} bytes (WAKIL_MAX_REPLY_BYTES)`,
  'reply.undecodable': ({ cause }: { cause: Cause }) => `the reply ${cause}`,
  'reply.bad_charset': ({ charset }: { charset: string }) =>
    `the reply cannot be read as ${charset} text; the API must name its charset in Content-Type`,
};
