import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { AgentsModule } from '../agents/agents.module';
import { PolicyTrials } from './policy-trials';
import { PolicyTrialsController } from './policy-trials.controller';

@Module({
  imports: [ServiceModule.forFeature('config'), AgentsModule],
  controllers: [PolicyTrialsController],
  providers: [PolicyTrials],
})
export class PolicyTrialsModule {}
