import { Arg } from '../calls/arg';
import { Condition } from '../calls/condition';
import { Choice, Flag, Nested, Text, TextMap } from '../shapes/fields';
import { DURATION } from '../shapes/duration';
import { ACTION_ID, ID } from '../shapes/formats';
import { OAuthSetting } from './oauth';

export class SecondStep {
  @Text({ format: ACTION_ID }) action!: string;
  @Nested(() => Condition, {
    optional: true,
    list: { min: 1, max: 50 },
    description: 'The first reply needs no second step if all of these hold',
  })
  unless?: Condition[];
}

/** How a site vouches for a visitor who is logged in there: with a JWT. */
export class IdentitySetting {
  @Text({ optional: true, format: ID, description: 'The name of the secret that signs it' }) secret?: string;
  @Text({ optional: true, min: 1, max: 2000 }) jwksUrl?: string;
  @Text({ optional: true, min: 1, max: 500 }) issuer?: string;
  @Text({ optional: true, min: 1, max: 500 }) audience?: string;
  @TextMap({ description: 'Context field to the path of its value in the claims' }) claims!: Record<
    string,
    string
  >;
}

export class ContextSetting {
  @Choice(['persistent', 'expiring'], { optional: true }) mode?: 'persistent' | 'expiring';
  @Text({
    optional: true,
    format: DURATION,
    description: 'How long a login lasts in expiring mode; 30d unless given',
  })
  sessionTtl?: string;
  @Text({ optional: true, list: true, description: 'The only context that a model may see' })
  visible?: string[];
  @Flag({
    optional: true,
    description: 'Keep the cookies that a login receives, and send them with private actions',
  })
  cookies?: boolean;
  @Text({ optional: true, format: ACTION_ID, description: 'Sent before each login, to fetch its CSRF token' })
  preLoginAction?: string;
  @Text({ optional: true, format: ACTION_ID }) loginAction?: string;
  @Text({
    optional: true,
    description: "The login's argument that names the account; its first that is not sensitive unless given",
  })
  accountArg?: string;
  @Nested(() => SecondStep, { optional: true }) secondStep?: SecondStep;
  @Text({ optional: true, format: ACTION_ID }) refreshAction?: string;
  @Text({ optional: true, format: ACTION_ID }) logoutAction?: string;
  @Nested(() => Condition, {
    optional: true,
    list: { max: 50 },
    description: 'Besides a 401, any of these means that the token is stale',
  })
  staleWhen?: Condition[];
  @Nested(() => OAuthSetting, { optional: true, description: 'In place of a login action' })
  oauth?: OAuthSetting;
  @Nested(() => IdentitySetting, { optional: true }) identity?: IdentitySetting;
  @Nested(() => Arg, { optional: true, list: { max: 50 }, description: 'Fields that the visitor types' })
  askable?: Arg[];
}

/** Whether a login lasts only as long as its token, and a refused token is refreshed. */
export const loginsExpire = ({ mode, oauth }: ContextSetting = {}): boolean => mode === 'expiring' || !!oauth;
