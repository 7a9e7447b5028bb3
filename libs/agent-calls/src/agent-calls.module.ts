import { type DynamicModule, Module } from '@nestjs/common';
import type { ServiceName } from '@wakil/contracts';
import { ServiceModule } from '@wakil/service';
import { AgentCalls } from './agent-calls';

// Nest makes one instance of a dynamic module for each object that describes it.
const modules = new Map<ServiceName, DynamicModule>();

/** One AgentCalls for a whole service, so that each action is parsed once. */
@Module({ providers: [AgentCalls], exports: [AgentCalls] })
export class AgentCallsModule {
  static forService(name: ServiceName): DynamicModule {
    const module = modules.get(name) ?? {
      module: AgentCallsModule,
      imports: [ServiceModule.forFeature(name)],
    };
    modules.set(name, module);
    return module;
  }
}
