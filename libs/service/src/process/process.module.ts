import { type DynamicModule, type InjectionToken, Module, type Provider } from '@nestjs/common';
import { Transport } from '@wakil/messaging';
import { Sealer } from '@wakil/sealing';
import { Settings } from '@wakil/settings';
import type { Service } from '../define-service';
import { Readiness } from '../health/health.controller';
import { HealthModule } from '../health/health.module';
import type { OpenService, Platform } from '../open-service';
import { openServiceToken } from '../service.module';
import { Metrics } from '../upkeep/gauges';
import { Trimmer } from '../upkeep/trimmer';

export interface ProcessParts {
  services: OpenService[];
  platform: Platform;
  settings: Settings;
  readiness: Readiness;
}

const PARTS = Symbol('the parts of the process');

const fromParts = (provide: InjectionToken, useFactory: (parts: ProcessParts) => unknown): Provider => ({
  provide,
  inject: [PARTS],
  useFactory,
});

/** What runs beside a service's own modules. Nest starts and stops these through their hooks. */
function upkeepOf({ name, trims }: Service): Provider[] {
  const upkeep = (label: string, useFactory: (service: OpenService, settings: Settings) => object) => ({
    provide: `${name}'s ${label}`,
    inject: [openServiceToken(name), Settings],
    useFactory,
  });
  return [
    upkeep('master keys', ({ masterKeys }) => masterKeys),
    upkeep('trimmer', ({ db }, settings) => new Trimmer(db, () => trims(settings))),
    // Nest calls this after every `onModuleDestroy`, and before it closes the transport.
    upkeep('last events', ({ outbox }) => ({ beforeApplicationShutdown: () => outbox.stop() })),
  ];
}

/** The root of a process: its services' modules, and what they share. */
@Module({ imports: [HealthModule] })
export class ProcessModule {
  /** Without `parts` it serves only for Nest's preview mode, which makes no providers. */
  static forRoot(definitions: Service[], parts?: ProcessParts): DynamicModule {
    const shared = [
      fromParts(Settings, ({ settings }) => settings),
      fromParts(Sealer, ({ platform }) => platform.sealer),
      fromParts(Transport, ({ platform }) => platform.transport),
      fromParts(Readiness, ({ readiness }) => readiness),
      fromParts(Metrics, ({ services, platform }) => new Metrics(services, platform.transport)),
      ...definitions.map(({ name }) =>
        fromParts(openServiceToken(name), ({ services }) => services.find((open) => open.name === name)),
      ),
    ];
    return {
      module: ProcessModule,
      global: true,
      imports: definitions.map(({ module }) => module),
      providers: [{ provide: PARTS, useFactory: () => parts }, ...shared, ...definitions.flatMap(upkeepOf)],
      exports: shared,
    };
  }
}
