import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { DeadLetters } from './dead-letters';
import { DeadLettersController } from './dead-letters.controller';

@Module({
  imports: [ServiceModule.forFeature('audit')],
  controllers: [DeadLettersController],
  providers: [DeadLetters],
})
export class DeadLettersModule {}
