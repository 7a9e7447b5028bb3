import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { ImportController } from './import.controller';

@Module({
  imports: [ServiceModule.forFeature('config')],
  controllers: [ImportController],
})
export class ImportModule {}
