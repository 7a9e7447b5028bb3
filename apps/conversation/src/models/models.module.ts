import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { Endpoints } from './endpoints/endpoints';
import { ModelTests } from './model-tests';
import { ModelTestsController } from './model-tests.controller';
import { Models } from './models';
import { Prices } from './prices';
import { TokenUsage } from './token-usage';
import { UsageRow } from './usage.entity';

@Module({
  imports: [ServiceModule.forFeature('conversation', [UsageRow])],
  controllers: [ModelTestsController],
  providers: [Endpoints, Models, ModelTests, Prices, TokenUsage],
  exports: [Models, Prices, TokenUsage],
})
export class ModelsModule {}
