import { within } from '@wakil/background';
import { because } from '@wakil/phrases';
import { hashToken } from '@wakil/sealing';
import type { Readiness } from '../health/health.controller';
import type { OpenService, Platform } from '../open-service';

const DATABASE_WAIT_MS = 3000;

/** A broker that goes down later does not make a service unready: public actions run on without one. */
export function readinessOf(
  services: OpenService[],
  { transport, databaseServer }: Platform,
  adminKey?: string,
): Readiness {
  let knewAdminKey = false;
  return {
    isAlive: () => !databaseServer.stopped?.aborted,
    async lacking() {
      if (!transport.isReady()) return because('service.needs_kafka');
      if (!services.every(({ replica }) => replica.follower.isReady)) return because('service.needs_config');
      knewAdminKey ||= !adminKey || services.every(({ replica }) => replica.key(hashToken(adminKey)));
      if (!knewAdminKey) return because('service.needs_admin_key');
      const probe = databaseServer.pool.query('SELECT 1').then(
        () => true,
        () => false,
      );
      return (await within(DATABASE_WAIT_MS, probe, () => false))
        ? undefined
        : because('service.needs_database');
    },
  };
}
