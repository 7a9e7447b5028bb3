import type { Reason } from '@wakil/phrases';
import { FaultReason } from '../problems/problem';
import { SECRET_KINDS } from '../secrets/secrets';
import { Choice, Flag, Nested, Text } from '../shapes/fields';
import { HttpAction } from './actions';
import { OAuthSetting } from './oauth';

export class ImportRequest {
  @Choice(['openapi', 'curl']) format!: 'openapi' | 'curl';
  @Text({ min: 1, description: 'An OpenAPI description in JSON or YAML, or curl commands' }) text!: string;
  @Text({
    optional: true,
    max: 2000,
    description: "Replaces the server. With no path of its own, it keeps the description's base path",
  })
  baseUrl?: string;
  @Text({
    optional: true,
    max: 2000,
    description: "Of Wakil's client at the description's OAuth provider. With it, each visitor logs in there",
  })
  clientId?: string;
  @Flag({ optional: true, description: 'Give each secret the value that a curl command held for it' })
  withValues?: boolean;
}

export class ImportRemark {
  @Text() operation!: string;
  @Text() reason!: string;
  @Nested(() => FaultReason, { description: 'The same, as a code with parameters' }) cause!: Reason;
}

export class NeededSecret {
  @Text() name!: string;
  @Text({ list: true }) hosts!: string[];
  @Text({ description: 'What to store in it' }) description!: string;
  @Nested(() => FaultReason, { description: 'The same, as a code with parameters' }) holds!: Reason;
  @Choice(SECRET_KINDS, { optional: true, description: 'A plain value unless given' })
  kind?: (typeof SECRET_KINDS)[number];
  @Text({ optional: true, description: 'Only for `withValues`' }) value?: string;
}

export class Imported {
  @Nested(() => HttpAction, { list: true }) actions!: HttpAction[];
  @Nested(() => ImportRemark, { list: true }) skipped!: ImportRemark[];
  @Nested(() => ImportRemark, {
    list: true,
    description: 'What an imported action lacks, or does in another way',
  })
  notes!: ImportRemark[];
  @Text({ list: true, description: 'To add to allowedHosts' }) hosts!: string[];
  @Nested(() => NeededSecret, { list: true, description: 'To store before publishing' })
  secrets!: NeededSecret[];
  @Nested(() => OAuthSetting, {
    optional: true,
    description: "For the agent's context.oauth, which the private actions need",
  })
  oauth?: OAuthSetting;
}
