import { Team } from '../access/teams';
import { Choice, Instant, Nested, Text } from '../shapes/fields';
import { HOST, ID } from '../shapes/formats';

export class SecretPath {
  @Text({ format: ID }) name!: string;
}

/** An OAuth 2 client-credentials grant. */
export class OAuthGrant {
  @Text({ min: 1, max: 2000 }) tokenUrl!: string;
  @Text({ min: 1, max: 2000 }) clientId!: string;
  @Text({ min: 1, max: 16_384 }) clientSecret!: string;
  @Text({ optional: true, max: 4000, description: 'Scopes, separated by spaces' }) scope?: string;
  @Text({ optional: true, max: 2000 }) audience?: string;
  @Choice(['basic', 'body'], {
    optional: true,
    description: 'Where the id and secret go; basic unless given',
  })
  clientAuth?: 'basic' | 'body';
}

/** What a bank or a payment provider gives a partner under Indonesia's SNAP standard. */
export class SnapPartner {
  @Text({ min: 1, max: 200 }) clientId!: string;
  @Text({ min: 1, max: 16_384, description: 'An RSA key with no passphrase' }) privateKey!: string;
  @Text({ min: 1, max: 200 }) channelId!: string;
  @Text({ optional: true, min: 1, max: 2000, description: 'Left out where calls need no access token' })
  tokenUrl?: string;
  @Text({ optional: true, min: 1, max: 16_384, description: 'Without it, the private key signs each call' })
  clientSecret?: string;
  @Text({ optional: true, min: 1, max: 200, description: 'The clientId unless given' }) partnerId?: string;
}

export class AwsKey {
  @Text({ min: 1, max: 200 }) accessKeyId!: string;
  @Text({ min: 1, max: 2000 }) secretAccessKey!: string;
  @Text({ optional: true, min: 1, max: 16_384 }) sessionToken?: string;
}

export const SECRET_KINDS = ['value', 'oauth', 'snap', 'aws'] as const;

/** All that is sealed of a secret. It has exactly one of these. */
export type SecretValue = Pick<NewSecret, (typeof SECRET_KINDS)[number]>;

export type OpenSecret = SecretValue & {
  hosts: string[];
  team?: string;
  /** Differs after every save, so that no token outlives the grant that it came from. */
  sealed: string;
};

export class NewSecret {
  @Text({ optional: true, min: 1, max: 16_384 }) value?: string;
  @Nested(() => OAuthGrant, { optional: true, description: 'In place of a value' }) oauth?: OAuthGrant;
  @Nested(() => SnapPartner, { optional: true, description: 'In place of a value' }) snap?: SnapPartner;
  @Nested(() => AwsKey, { optional: true, description: 'In place of a value' }) aws?: AwsKey;
  @Text({
    format: HOST,
    max: 253,
    list: { min: 1, max: 100 },
    description: 'The only hosts that it is sent to',
  })
  hosts!: string[];
  @Team('Left out, a stored secret stays in its team') team?: string;
}

export class SecretTeam {
  @Team('Left out, it has none') team?: string;
}

export class Secret {
  @Text() name!: string;
  @Text({ list: true }) hosts!: string[];
  @Team() team?: string;
  @Instant() updatedAt!: Date;
  @Text({ description: 'For ifRevision. It changes with every save, and tells nothing of the value' })
  revision!: string;
}

export class SecretUse {
  @Text() secret!: string;
  @Choice(['draft', 'published', 'source']) place!: 'draft' | 'published' | 'source';
  @Text({ description: "The agent's or the source's" }) id!: string;
  @Text({ optional: true }) actionId?: string;
  @Team("The agent's or the source's") team?: string;
}

export class SecretUses {
  @Nested(() => SecretUse, { list: true }) items!: SecretUse[];
}

export class SecretList {
  @Nested(() => Secret, { list: true }) items!: Secret[];
}
