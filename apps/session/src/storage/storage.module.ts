import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { SessionStore } from './session-store';

@Module({
  imports: [ServiceModule.forFeature('session')],
  providers: [SessionStore],
  exports: [SessionStore],
})
export class StorageModule {}
