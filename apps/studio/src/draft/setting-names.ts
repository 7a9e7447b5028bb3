// What the screens call the settings of an agent or a source.
import type { Agent } from '@wakil/contracts';
import { phrases } from '../language/language';

const NAMES: Partial<Record<string, string>> = {
  ...phrases.nodeFields,
  choices: phrases.args.options,
  routes: phrases.nodeTypes.route.name,
  filters: phrases.search.filters,
  label: phrases.editing.label,
  id: phrases.general.id,
  name: phrases.general.name,
  type: phrases.general.type,
  title: phrases.general.title,
  description: phrases.general.description,
  language: phrases.general.language,
  team: phrases.teams.team,
  publishing: phrases.releases.title,
  needsApproval: phrases.releases.needsApproval,
  timeZone: phrases.settings.timeZone,
  greeting: phrases.settings.greeting,
  allowedHosts: phrases.settings.allowedHosts,
  imageHosts: phrases.settings.imageHosts,
  handoff: phrases.nodeTypes.handoff.name,
  embed: phrases.agents.embed,
  published: phrases.embed.letVisitorsChat,
  allowedOrigins: phrases.embed.allowedOrigins,
  mcp: phrases.mcp.title,
  clientHosts: phrases.mcp.clientHosts,
  model: phrases.models.model,
  provider: phrases.models.provider,
  fallback: phrases.models.second,
  temperature: phrases.models.temperature,
  dailyTokens: phrases.models.dailyTokenLimit,
  secret: phrases.general.secrets,
  flow: phrases.general.flow,
  start: phrases.flow.startsAt,
  context: phrases.agents.loginAndContext,
  mode: phrases.context.mode,
  sessionTtl: phrases.context.loginLasts,
  visible: phrases.context.visible,
  cookies: phrases.context.cookies,
  preLoginAction: phrases.context.preLoginAction,
  loginAction: phrases.context.loginAction,
  accountArg: phrases.context.accountArg,
  secondStep: phrases.context.secondStep,
  refreshAction: phrases.context.refreshAction,
  logoutAction: phrases.context.logoutAction,
  staleWhen: phrases.context.refreshWhen,
  oauth: phrases.oauth.title,
  identity: phrases.context.siteLogin,
  issuer: phrases.context.issuer,
  claims: phrases.oauth.claims,
  askable: phrases.context.asked,
  whenToUse: phrases.actions.whenToUseIt,
  direct: phrases.actions.direct,
  function: phrases.actions.registeredAs,
  queryHint: phrases.actions.queryHint,
  filterable: phrases.search.filterable,
  request: phrases.request.title,
  method: phrases.request.method,
  url: 'URL',
  headers: phrases.request.headers,
  body: phrases.request.body,
  timeoutMs: phrases.general.timeout,
  retries: phrases.request.retries,
  readOnly: phrases.request.readOnly,
  basic: phrases.signing.basic,
  sign: phrases.signing.signature,
  required: phrases.args.required,
  sensitive: phrases.args.sensitive,
  grounded: phrases.args.grounded,
  options: phrases.args.options,
  default: phrases.args.default,
  integer: phrases.args.wholeNumbersOnly,
  inContext: phrases.args.onlyFromContext,
  success: phrases.request.successConditions,
  status: phrases.general.status,
  path: phrases.general.path,
  equals: phrases.conditions.equals,
  differs: phrases.conditions.differsFrom,
  contains: phrases.conditions.contains,
  exists: phrases.conditions.exists,
  fields: phrases.actions.fieldsToKeep,
  saveToContext: phrases.actions.saveToContext,
  confirm: phrases.confirmation.title,
  confirmLabel: phrases.confirmation.yesButton,
  cancelLabel: phrases.confirmation.noButton,
  enabled: phrases.actions.asksFirst,
  lookups: phrases.policy.lookups,
  rules: phrases.policy.rules,
  require: phrases.policy.onlyIf,
  limits: phrases.policy.limits,
  count: phrases.policy.mostRuns,
  sum: phrases.policy.sumOf,
  per: phrases.policy.per,
  by: phrases.policy.countedBy,
  approval: phrases.policy.approval,
  for: phrases.policy.waitsFor,
  settle: phrases.policy.settling,
  pending: phrases.policy.pendingWhen,
  completed: phrases.policy.completedWhen,
  failed: phrases.policy.failedWhen,
  every: phrases.policy.askEvery,
};

/** The builder names the members of these. */
const MAPS = ['headers', 'saveToContext', 'claims', 'params', 'lookups', 'args', 'body', 'default'];

/** A setting that has no name on a screen keeps its key. */
export const nameOf = (key: string, parent = ''): string =>
  MAPS.includes(parent) || !Object.hasOwn(NAMES, key) ? key : (NAMES[key] ?? key);

/** For a path like `actions[refund].rules[0].require`. With the agent, an action is called by its name. */
export function titleOf(path: string, agent?: Agent): string {
  const [, list, id = '', rest = path] = /^(actions|flow\.nodes)\[([^\]]+)\]\.?(.*)/s.exec(path) ?? [];
  const actionName = agent?.actions?.find((action) => action.id === id)?.name || id;
  const owner = list === 'actions' ? phrases.editing.actionNamed(actionName) : phrases.flow.atNode(id);
  const steps = (rest ? rest.split('.') : []).map((step, index, all) => {
    const [, key = step, place] = /^(.*)\[(\d+)\]$/.exec(step) ?? [];
    return nameOf(key, all[index - 1]) + (place ? ` ${Number(place) + 1}` : '');
  });
  return [...(list ? [owner] : []), ...steps].join(' › ');
}
