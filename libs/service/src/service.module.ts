import { type DynamicModule, type InjectionToken, Module, type Type } from '@nestjs/common';
import { getRepositoryToken } from '@nestjs/typeorm';
import type { ServiceName } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { Outbox } from '@wakil/messaging';
import type { OpenService } from './open-service';
import { Replica } from './replica/replica';

/** The process provides each of its open services under this token. */
export const openServiceToken = (name: ServiceName): string => `the ${name} service`;

/**
 * Gives a feature module its own service's Database, Outbox and Replica, and repositories for `@InjectRepository`.
 * These cannot be global, since six services may share a process. Settings, Sealer and Transport are.
 */
@Module({})
export class ServiceModule {
  static forFeature(name: ServiceName, entities: Type[] = []): DynamicModule {
    const part = (provide: InjectionToken, useFactory: (service: OpenService) => unknown) => ({
      provide,
      inject: [openServiceToken(name)],
      useFactory,
    });
    const providers = [
      part(Database, ({ db }) => db),
      part(Outbox, ({ outbox }) => outbox),
      part(Replica, ({ replica }) => replica),
      ...entities.map((entity) =>
        part(getRepositoryToken(entity), ({ db }) => db.manager.getRepository(entity)),
      ),
    ];
    return { module: ServiceModule, providers, exports: providers };
  }
}
