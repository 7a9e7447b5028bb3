import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { UnansweredRow } from '../storage/unanswered.entity';
import { Unanswered } from './unanswered';
import { UnansweredController } from './unanswered.controller';

@Module({
  imports: [ServiceModule.forFeature('conversation', [UnansweredRow])],
  controllers: [UnansweredController],
  providers: [Unanswered],
})
export class UnansweredModule {}
