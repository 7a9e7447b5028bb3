import { type DynamicModule, Module, type Provider } from '@nestjs/common';
import { Transport } from '@wakil/messaging';
import { Sealer } from '@wakil/sealing';
import { Settings } from '@wakil/settings';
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

/** What runs beside a service's own modules. Nest starts and stops these through their hooks. */
const upkeepOf = ({ name, db, masterKeys, outbox, trims }: OpenService, settings: Settings): Provider[] => [
  { provide: `${name}'s master keys`, useValue: masterKeys },
  { provide: `${name}'s trimmer`, useValue: new Trimmer(db, () => trims(settings)) },
  // Nest calls this after every `onModuleDestroy`, and before it closes the transport.
  { provide: `${name}'s last events`, useValue: { beforeApplicationShutdown: () => outbox.stop() } },
];

/** The root of a process: its services' modules, and what they share. */
@Module({ imports: [HealthModule] })
export class ProcessModule {
  static forRoot({ services, platform, settings, readiness }: ProcessParts): DynamicModule {
    const shared = [
      { provide: Settings, useValue: settings },
      { provide: Sealer, useValue: platform.sealer },
      { provide: Transport, useValue: platform.transport },
      { provide: Readiness, useValue: readiness },
      { provide: Metrics, useValue: new Metrics(services, platform.transport) },
      ...services.map((service) => ({ provide: openServiceToken(service.name), useValue: service })),
    ];
    return {
      module: ProcessModule,
      global: true,
      imports: services.map(({ module }) => module),
      providers: [...shared, ...services.flatMap((service) => upkeepOf(service, settings))],
      exports: shared,
    };
  }
}
