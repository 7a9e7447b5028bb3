import { Module } from '@nestjs/common';
import { ErasureModule } from './erasure/erasure.module';
import { LoginsModule } from './logins/logins.module';
import { RefreshesModule } from './refreshes/refreshes.module';
import { SessionsModule } from './sessions/sessions.module';

@Module({
  imports: [SessionsModule, LoginsModule, RefreshesModule, ErasureModule],
})
export class SessionModule {}
