import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { CallsModule } from '../calls/calls.module';
import { StorageModule } from '../storage/storage.module';
import { Logouts } from './logouts';

@Module({
  imports: [ServiceModule.forFeature('session'), StorageModule, CallsModule],
  providers: [Logouts],
  exports: [Logouts],
})
export class LogoutsModule {}
