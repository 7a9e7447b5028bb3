import type { Cause } from '../wording';

export const TOKEN_FAULTS = {
  'token.timeout': ({ ms }: { ms: number }) => `the token server did not answer within ${ms} ms`,
  'token.failed': ({ name, cause }: { name: string; cause: Cause }) =>
    `no access token for the secret ${name}: ${cause}`,
  'token.check_settings': "check the secret's settings",
  'token.not_issued': ({ host, status, errorCode }: { host: string; status: number; errorCode?: string }) =>
    `${host} answered ${status}${errorCode ? ` (${errorCode})` : ''} with no access_token`,
};
