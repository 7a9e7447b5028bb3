import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { FiguresController } from './figures.controller';

@Module({
  imports: [ServiceModule.forFeature('audit')],
  controllers: [FiguresController],
})
export class FiguresModule {}
