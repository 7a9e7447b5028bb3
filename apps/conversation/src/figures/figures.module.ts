import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { ModelsModule } from '../models/models.module';
import { TranscriptsModule } from '../transcripts/transcripts.module';
import { Figures } from './figures';
import { FiguresController } from './figures.controller';

@Module({
  imports: [ServiceModule.forFeature('conversation'), ModelsModule, TranscriptsModule],
  controllers: [FiguresController],
  providers: [Figures],
})
export class FiguresModule {}
