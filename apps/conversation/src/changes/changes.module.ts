import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { Changes } from './changes';

@Module({ imports: [ServiceModule.forFeature('conversation')], providers: [Changes], exports: [Changes] })
export class ChangesModule {}
