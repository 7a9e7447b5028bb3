import { Module } from '@nestjs/common';
import { LoginAttempts } from '@wakil/limits';
import { ServiceModule } from '@wakil/service';
import { ChangesModule } from '../changes/changes.module';
import { Accounts } from './accounts';
import { FirstRun } from './first-run';
import { OidcSignIns } from './oidc-sign-ins';
import { OwnAccountController } from './own-account.controller';
import { PasswordSignIns } from './password-sign-ins';
import { SignInController } from './sign-in.controller';
import { StaffController } from './staff.controller';

@Module({
  imports: [ServiceModule.forFeature('config'), ChangesModule],
  controllers: [SignInController, OwnAccountController, StaffController],
  providers: [LoginAttempts, Accounts, FirstRun, PasswordSignIns, OidcSignIns],
})
export class StaffModule {}
