import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { Models } from './models';
import { TokenUsage } from './token-usage';
import { UsageRow } from './usage.entity';

@Module({
  imports: [ServiceModule.forFeature('conversation', [UsageRow])],
  providers: [Models, TokenUsage],
  exports: [Models, TokenUsage],
})
export class ModelsModule {}
