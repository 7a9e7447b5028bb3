import type { Cause } from '../wording';

export const REFRESH_FAULTS = {
  'refresh.api_answered': ({ status }: { status: number }) => `the API answered ${status}`,
  'refresh.provider_failed': ({ cause }: { cause: Cause }) => `the provider cannot be used: ${cause}`,
  'refresh.no_token': 'the reply held no token',
  'refresh.action_stopped': 'the refresh action is stopped',
};
