import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { ChangesModule } from '../changes/changes.module';
import { ConversationRow } from '../storage/conversation.entity';
import { TurnsModule } from '../turns/turns.module';
import { RunNews } from './run-news';
import { RunNewsController } from './run-news.controller';

@Module({
  imports: [ServiceModule.forFeature('conversation', [ConversationRow]), ChangesModule, TurnsModule],
  controllers: [RunNewsController],
  providers: [RunNews],
})
export class RunNewsModule {}
