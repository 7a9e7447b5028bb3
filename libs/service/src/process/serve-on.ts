import { Logger } from '@nestjs/common';
import type { DatabaseServer } from '@wakil/database';
import { wordReason } from '@wakil/phrases';
import { type Settings, StartupError } from '@wakil/settings';
import { startTracing } from '@wakil/telemetry';
import type { AddressInfo } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import type { Service } from '../define-service';
import { type OpenService, openService } from '../open-service';
import { createApp } from './create-app';
import { watchIdleConnections } from './idle-connections';
import { openPlatform } from './open-platform';
import { readinessOf } from './readiness';

const LAST_EVENTS_MS = 15_000;
const TELL_WAITING_MS = 15_000;

export interface Server {
  url: string;
  /** Aborted, with a message for the operator, when the server cannot go on. */
  failed?: AbortSignal;
  /** How long `close` may need: the slowest action, and then its record. */
  closesWithinMs: number;
  whenReady(): Promise<void>;
  close(): Promise<void>;
}

/** Opens the services on the platform, and listens. */
export async function serveOn(
  databaseServer: DatabaseServer,
  processName: string,
  definitions: Service[],
  settings: Settings,
): Promise<Server> {
  const tracing = settings.tracing ? await startTracing(`wakil-${processName}`) : undefined;
  const platform = await openPlatform(processName, settings, databaseServer);
  const services: OpenService[] = [];
  for (const definition of definitions) services.push(await openService(definition, platform));
  const readiness = readinessOf(services, platform, settings.adminKey);
  const app = await createApp({ services, platform, settings, readiness });

  await app.init();
  await app.startAllMicroservices();
  for (const { outbox, replica } of services) {
    outbox.start();
    replica.follower.start();
  }
  await platform.transport.catchUp();

  const { host, port } = settings;
  const fastify = app.getHttpAdapter().getInstance();
  const endIdleConnections = watchIdleConnections(fastify.server);
  await fastify.listen({ host, port, backlog: 4096 }).catch((error: unknown) => {
    throw new StartupError(
      `Cannot listen on WAKIL_HOST ${host}, WAKIL_PORT ${port}: ${(error as Error).message}`,
    );
  });

  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${(fastify.server.address() as AddressInfo).port}`,
    failed: platform.databaseServer.stopped,
    closesWithinMs: settings.limits.maxTimeoutMs + LAST_EVENTS_MS,
    async whenReady() {
      let tellAt = Date.now() + TELL_WAITING_MS;
      for (let lacking; (lacking = await readiness.lacking());) {
        await setTimeout(20);
        if (Date.now() < tellAt) continue;
        Logger.warn(`Not ready yet: waiting for ${wordReason(lacking)}.`, 'Start');
        tellAt = Date.now() + TELL_WAITING_MS;
      }
    },
    // In the order in which work flows: requests, background work and its events, then messages and storage.
    async close() {
      endIdleConnections();
      await Promise.all([fastify.close(), platform.transport.drain()]);
      await Promise.all(services.map(({ replica }) => replica.follower.stop()));
      await app.close();
      await Promise.all([platform.databaseServer.close(), tracing?.stop()]);
    },
  };
}
