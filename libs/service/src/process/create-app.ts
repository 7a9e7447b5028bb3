import { type DynamicModule, Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { MessageServer, Transport } from '@wakil/messaging';
import { Sealer } from '@wakil/sealing';
import { Settings } from '@wakil/settings';
import type { FastifyReply } from 'fastify';
import type { OpenService, Platform } from '../define-service';
import { Cors } from '../http/cors';
import { Gate } from '../http/gate';
import { useJson } from '../http/json-body';
import { KnownVisitors } from '../http/known-visitors';
import { observe, requestIdOf } from '../http/observe';
import { ProblemFilter, refuse } from '../http/problem-filter';
import { ShapePipe } from '../http/shape-pipe';
import { VisitorLimits } from '../limits/visitor-limits';
import { Metrics } from '../upkeep/gauges';
import { HealthController, Readiness } from './health.controller';

@Module({})
class ProcessModule {}

/** One Nest application, for HTTP and messages, around any set of services. */
export async function createApp(
  services: OpenService[],
  platform: Platform,
  settings: Settings,
  readiness: Readiness,
): Promise<NestFastifyApplication> {
  const providers = [
    { provide: Settings, useValue: settings },
    { provide: Sealer, useValue: platform.sealer },
    { provide: Transport, useValue: platform.transport },
    { provide: Readiness, useValue: readiness },
    { provide: Metrics, useValue: new Metrics(services, platform.transport) },
  ];
  const root: DynamicModule = {
    module: ProcessModule,
    global: true,
    imports: services.map(({ module }) => module),
    controllers: [HealthController],
    providers,
    exports: providers,
  };

  const adapter = new FastifyAdapter({
    trustProxy: settings.trustedProxies.length ? settings.trustedProxies : false,
    genReqId: requestIdOf,
    requestTimeout: 60_000,
    routerOptions: { maxParamLength: 8192 },
    frameworkErrors: (error: Error, _: unknown, reply: unknown) => refuse(error, reply as FastifyReply),
  });
  observe(adapter.getInstance(), settings.logRequests);
  const replicas = services.map(({ replica }) => replica);
  const cors = new Cors(replicas);
  cors.answerPages(adapter.getInstance());
  // What belongs to the whole process is kept by its first service.
  const { db, inbox } = services[0] as OpenService;
  const visitors = new KnownVisitors(platform.transport, inbox);
  new Gate(replicas, visitors, new VisitorLimits(db, settings.limits)).guard(adapter.getInstance());
  cors.holdVisitors(adapter.getInstance());
  useJson(adapter.getInstance(), settings.limits);

  const app = await NestFactory.create<NestFastifyApplication>(root, adapter, {
    bodyParser: false,
    abortOnError: false,
  });
  app.useGlobalPipes(new ShapePipe()).useGlobalFilters(new ProblemFilter());
  const inboxOf = (service: string) => (services.find(({ name }) => name === service) as OpenService).inbox;
  app.connectMicroservice({ strategy: new MessageServer(platform.transport, inboxOf) });
  return app;
}
