import { AccountRow, SignInRow } from './account.entity';
import { Accounts } from './accounts';
import { FirstRun } from './first-run';
import { OidcSignIns } from './oidc-sign-ins';
import { OwnAccountController } from './own-account.controller';
import { PasswordSignIns } from './password-sign-ins';
import { SignInController } from './sign-in.controller';
import { StaffController } from './staff.controller';

export const staff = {
  entities: [AccountRow, SignInRow],
  controllers: [SignInController, OwnAccountController, StaffController],
  providers: [Accounts, FirstRun, PasswordSignIns, OidcSignIns],
};
