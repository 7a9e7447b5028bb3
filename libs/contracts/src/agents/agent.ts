import { MAX_WAIT_SECONDS, WAIT_SECONDS } from '@wakil/nodes';
import { Team } from '../access/teams';
import { type Channel, CHANNEL_SHAPES } from '../channels/channel';
import { Flow } from '../flows/flow';
import { type Language, LANGUAGES } from '../language';
import { McpSetting } from './mcp-setting';
import { Choice, Flag, Instant, Nested, OneOf, Text, Whole } from '../shapes/fields';
import { HOST, ORIGIN } from '../shapes/formats';
import { type Action, ACTION_SHAPES } from './actions';
import { ContextSetting } from './context';
import { ModelSetting } from './model';
import { OAUTH_FIELDS } from './oauth';
import { PublishingSetting } from './publishing';
import { TimeZone } from './time-zone';

export class EmbedSetting {
  @Flag({ optional: true, description: 'Anyone on an allowed origin may open a session' })
  published?: boolean;
}

export class HandoffSetting {
  @Text({ optional: true, max: 4000, description: 'What the visitor is told' }) text?: string;
  @Whole({ optional: true, min: 1, max: MAX_WAIT_SECONDS, description: `${WAIT_SECONDS} unless given` })
  waitSeconds?: number;
}

export class Agent {
  static readonly reported = ['id', 'publishedVersion', 'revision', 'stoppedActions', 'updatedAt'];
  static readonly mayBeUnfinished = true;

  @Text({ min: 1, max: 200 }) name!: string;
  @Team() team?: string;
  @Nested(() => PublishingSetting, { optional: true }) publishing?: PublishingSetting;
  @Choice(LANGUAGES, { optional: true }) language?: Language;
  @TimeZone({
    optional: true,
    description: 'Like Asia/Tokyo. Unless given, Jakarta for `id`, Tokyo for `ja`, and else UTC',
  })
  timeZone?: string;
  @Text({ optional: true, format: HOST, max: 253, list: { max: 1000 } }) allowedHosts?: string[];
  @Text({ optional: true, format: ORIGIN, max: 300, list: { max: 1000 } }) allowedOrigins?: string[];
  @Text({
    optional: true,
    format: HOST,
    max: 253,
    list: { max: 1000 },
    description: 'The only hosts that pictures may come from',
  })
  imageHosts?: string[];
  @Nested(() => ContextSetting, { optional: true }) context?: ContextSetting;
  @OneOf(ACTION_SHAPES, { optional: true, list: true }) actions?: Action[];
  @Nested(() => EmbedSetting, { optional: true }) embed?: EmbedSetting;
  @Nested(() => McpSetting, { optional: true }) mcp?: McpSetting;
  @OneOf(CHANNEL_SHAPES, { optional: true, list: { max: 2 }, description: 'One of each type' })
  channels?: Channel[];
  @Nested(() => ModelSetting, { optional: true }) model?: ModelSetting;
  @Text({ optional: true, max: 20_000, description: 'For the model, in every AI node' })
  instructions?: string;
  @Text({ optional: true, max: 4000, description: 'The first message of an agent with no flow' })
  greeting?: string;
  @Nested(() => HandoffSetting, {
    optional: true,
    description: 'Lets the assistant of an agent with no flow call a person',
  })
  handoff?: HandoffSetting;
  @Nested(() => Flow, { optional: true, description: 'Left out, one assistant has all the actions' })
  flow?: Flow;
}

export class AgentDraft extends Agent {
  @Text() id!: string;
  @Whole({ optional: true }) publishedVersion?: number;
  @Text({ list: true }) stoppedActions!: string[];
  @Text({ description: 'Changes whenever the draft does' }) revision!: string;
  @Instant() updatedAt!: Date;
}

export class RevisionQuery {
  @Text({
    optional: true,
    max: 100,
    description: 'Refuse unless what is stored has this revision; "none" if nothing should be',
  })
  ifRevision?: string;
}

export class AgentSummary {
  @Text() id!: string;
  @Text() name!: string;
  @Team() team?: string;
  @Flag({ optional: true, description: 'A publication waits for a second person' }) awaitsApproval?: boolean;
  @Flag({ optional: true, description: 'The draft is not what is published' }) draftDiffers?: boolean;
  @Whole({ optional: true }) publishedVersion?: number;
  @Instant() updatedAt!: Date;
}

export class AgentList {
  @Nested(() => AgentSummary, { list: true }) items!: AgentSummary[];
}

/** The actions that only the session service runs. */
export const sessionActionIds = ({ context }: Agent): string[] =>
  [
    context?.preLoginAction,
    context?.loginAction,
    context?.secondStep?.action,
    context?.refreshAction,
    context?.logoutAction,
  ].filter((id) => id !== undefined);

/** The context fields that come from a login's reply, a signed token or a provider. */
export const verifiedFieldsOf = ({ actions = [], context }: Agent): string[] => [
  ...new Set([
    ...[
      ...actions.filter((action) => action.saveToContext).map((action) => action.saveToContext),
      context?.identity?.claims,
      context?.oauth?.claims,
    ].flatMap((paths) => Object.keys(paths ?? {})),
    ...(context?.oauth ? OAUTH_FIELDS : []),
  ]),
];

/** Those, and the ones that the visitor types. */
export const contextFieldsOf = (agent: Agent): string[] => [
  ...verifiedFieldsOf(agent),
  ...(agent.context?.askable ?? []).map(({ name }) => name),
];
