import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { VisitorLimits } from '@wakil/limits';
import { MessageServer } from '@wakil/messaging';
import type { FastifyReply } from 'fastify';
import { AccessGuard } from '../access/access.guard';
import { Callers } from '../access/callers';
import { Cors } from '../access/cors';
import { KnownVisitors } from '../access/known-visitors';
import { challengeClients } from '../access/oauth-challenge';
import { useJson } from '../http/json-body';
import { observe, requestIdOf } from '../http/observe';
import { ProblemFilter, refuse } from '../http/problem-filter';
import { ShapePipe } from '../http/shape-pipe';
import { useStaticFiles } from '../http/static-files';
import type { OpenService } from '../open-service';
import { ProcessModule, type ProcessParts } from './process.module';

/** One Nest application, for HTTP and messages, around any set of services. */
export async function createApp(parts: ProcessParts): Promise<NestFastifyApplication> {
  const { services, platform, settings } = parts;
  const replicas = services.map(({ replica }) => replica);
  // What belongs to the whole process is kept by its first service.
  const { db, inbox } = services[0] as OpenService;
  const callers = new Callers(replicas, new KnownVisitors(platform.transport, inbox));
  const guard = new AccessGuard(callers, new VisitorLimits(db, settings));
  const cors = new Cors(replicas);

  const adapter = new FastifyAdapter({
    trustProxy: settings.trustedProxies.length ? settings.trustedProxies : false,
    genReqId: requestIdOf,
    requestTimeout: 60_000,
    routerOptions: { maxParamLength: 8192 },
    frameworkErrors: (error: Error, _: unknown, reply: unknown) => refuse(error, reply as FastifyReply),
  });
  const fastify = adapter.getInstance();
  observe(fastify, settings.logRequests);
  cors.answerPages(fastify);
  guard.checkRolesEarly(fastify);
  cors.holdVisitors(fastify);
  challengeClients(fastify, replicas, settings);
  useJson(fastify, settings.limits);
  useStaticFiles(fastify);

  const app = await NestFactory.create<NestFastifyApplication>(
    ProcessModule.forRoot(services, parts),
    adapter,
    {
      bodyParser: false,
      abortOnError: false,
    },
  );
  app.useGlobalGuards(guard).useGlobalPipes(new ShapePipe()).useGlobalFilters(new ProblemFilter());
  const inboxOf = (service: string) => (services.find(({ name }) => name === service) as OpenService).inbox;
  app.connectMicroservice({ strategy: new MessageServer(platform.transport, inboxOf) });
  return app;
}
