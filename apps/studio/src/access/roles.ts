import type { Role } from '@wakil/contracts';
import { phrases } from '../language/language';

export const ROLE_NAMES: Record<Role, string> = {
  runner: phrases.roles.runner,
  operator: phrases.roles.operator,
  auditor: phrases.roles.auditor,
  builder: phrases.roles.builder,
  admin: phrases.roles.admin,
};

export const ROLE_RIGHTS: Record<Role, string> = {
  runner: phrases.roles.runnerHint,
  operator: phrases.roles.operatorHint,
  auditor: phrases.roles.auditorHint,
  builder: phrases.roles.builderHint,
  admin: phrases.roles.adminHint,
};

export const PASSWORD_RULE = phrases.account.passwordHint;
