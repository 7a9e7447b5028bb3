import { Module } from '@nestjs/common';
import { StudioController } from './studio.controller';
import { WidgetController } from './widget.controller';

@Module({
  controllers: [WidgetController, StudioController],
})
export class BrowserFilesModule {}
