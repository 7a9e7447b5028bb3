import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { AccountIndex } from './account-index';
import { AccountsController } from './accounts.controller';

@Module({
  imports: [ServiceModule.forFeature('session')],
  controllers: [AccountsController],
  providers: [AccountIndex],
  exports: [AccountIndex],
})
export class AccountsModule {}
