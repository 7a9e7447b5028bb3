import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { Chain } from './chain';

@Module({
  imports: [ServiceModule.forFeature('audit')],
  providers: [Chain],
  exports: [Chain],
})
export class ChainModule {}
