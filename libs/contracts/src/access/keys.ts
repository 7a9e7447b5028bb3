import { Choice, Instant, Nested, Text } from '../shapes/fields';
import { ID } from '../shapes/formats';
import { type Grant, GRANTS, type Role, ROLES } from './roles';
import { Teams } from './teams';

export class NewKey {
  @Text({ min: 1, max: 200 }) name!: string;
  @Choice(ROLES) role!: Role;
  @Choice(GRANTS, {
    list: true,
    optional: true,
    description: 'For a runner: naming a session, confirming a run, settling one',
  })
  grants?: Grant[];
  @Text({
    optional: true,
    format: ID,
    list: { min: 1, max: 1000 },
    description: 'The only agents that it reaches',
  })
  agents?: string[];
  @Teams({ min: 1 }) teams?: string[];
}

export class Key extends NewKey {
  @Text() id!: string;
  @Instant() createdAt!: Date;
}

export class CreatedKey extends Key {
  @Text({ description: 'Shown this once' }) key!: string;
}

export class KeyList {
  @Nested(() => Key, { list: true }) items!: Key[];
}
