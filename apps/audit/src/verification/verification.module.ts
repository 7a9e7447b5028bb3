import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { ChainModule } from '../chain/chain.module';
import { ChainController } from './chain.controller';
import { Retention } from './retention';
import { Verifier } from './verifier';

@Module({
  imports: [ServiceModule.forFeature('audit'), ChainModule],
  controllers: [ChainController],
  providers: [Verifier, Retention],
})
export class VerificationModule {}
