import { Controller, Header } from '@nestjs/common';
import { Health, OpenApiDocument, Problem } from '@wakil/contracts';
import { because, type Reason } from '@wakil/phrases';
import { Route } from '../http/route';
import { Metrics } from '../upkeep/gauges';
import { apiDocument } from './api-document';

export abstract class Readiness {
  /** What the process is still waiting for, if anything. */
  abstract lacking(): Promise<Reason | undefined>;
  /** False once the embedded database has stopped, which only a new process can mend. */
  abstract isAlive(): boolean;
}

@Controller()
export class HealthController {
  constructor(
    private readonly readiness: Readiness,
    private readonly metrics: Metrics,
  ) {}

  @Route('GET', '/healthz', {
    allow: ['nobody'],
    agent: 'any',
    summary: 'Whether the process is alive',
    reply: Health,
  })
  alive(): Health {
    if (!this.readiness.isAlive()) throw new Problem('unavailable', because('service.database_stopped'));
    return { status: 'ok' };
  }

  @Route('GET', '/readyz', {
    allow: ['nobody'],
    agent: 'any',
    summary: 'Whether it can serve requests',
    reply: Health,
  })
  async ready(): Promise<Health> {
    const lacking = await this.readiness.lacking();
    if (lacking) throw new Problem('unavailable', because('service.not_ready', { lacking }));
    return { status: 'ok' };
  }

  @Route('GET', '/metrics', {
    allow: ['auditor'],
    summary: "This process's Prometheus metrics",
    streams: 'text/plain',
  })
  @Header('content-type', 'text/plain; version=0.0.4; charset=utf-8')
  async measures(): Promise<Buffer> {
    return Buffer.from(await this.metrics.text());
  }

  @Route('GET', '/openapi.json', {
    allow: ['nobody'],
    agent: 'any',
    summary: 'This document',
    reply: OpenApiDocument,
  })
  document(): object {
    return apiDocument();
  }
}
