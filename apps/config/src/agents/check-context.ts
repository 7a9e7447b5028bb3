import {
  type Agent,
  type Fault,
  faultIf,
  faultsAt,
  type IdentitySetting,
  under,
  type ValueRule,
  verifiedFieldsOf,
} from '@wakil/contracts';
import { checkCall, type CheckScope, conditionFaults, pathFault } from '@wakil/http-call';
import { because } from '@wakil/phrases';
import { declarationFaults } from '@wakil/placeholders';
import { checkOAuth } from './check-oauth';

/** For an action or a search node that may be private. */
export const loginFaults = (isPrivate: boolean | undefined, { context }: Agent): Fault[] =>
  faultIf(
    isPrivate && !context?.loginAction && !context?.identity && !context?.oauth,
    'private',
    because('context.private_without_login'),
  );

export const pathFaults = (paths: Record<string, string> = {}): Fault[] =>
  Object.entries(paths).flatMap(([field, path]) => faultsAt(field, pathFault(path)));

function identityFaults({ secret, jwksUrl, audience, claims }: IdentitySetting, scope: CheckScope): Fault[] {
  const urlFaults = jwksUrl ? checkCall({ request: { url: jwksUrl } }, scope) : [];
  return [
    ...faultIf(Boolean(secret) === Boolean(jwksUrl), '', because('context.identity_needs_key')),
    ...faultIf(
      secret && !scope.secretHosts(secret),
      'secret',
      because('context.identity_secret_missing', { name: secret ?? '' }),
    ),
    ...urlFaults.map((fault) => ({ ...fault, path: 'jwksUrl' })),
    ...faultIf(jwksUrl && !audience, 'audience', because('context.audience_required')),
    ...under('claims', pathFaults(claims)),
  ];
}

const restrictsInside = ({ items, properties = [] }: ValueRule): boolean =>
  (items !== undefined && restrictsInside(items)) ||
  properties.some((member) => member.inContext !== undefined || restrictsInside(member));

/** The faults in what an agent keeps in a visitor's context, and in how its actions rely on it. */
export function checkContext(agent: Agent, scope: CheckScope): Fault[] {
  const {
    askable = [],
    staleWhen = [],
    secondStep,
    identity,
    loginAction,
    preLoginAction,
    cookies,
  } = agent.context ?? {};
  const verified = verifiedFieldsOf(agent);
  const own = [
    ...declarationFaults(askable, 'askable'),
    ...askable.flatMap((field, index) => [
      ...faultIf(field.sensitive, `askable[${index}].sensitive`, because('context.askable_sensitive')),
      ...faultIf(
        verified.includes(field.name),
        `askable[${index}].name`,
        because('context.askable_from_login'),
      ),
      ...faultIf(
        field.inContext !== undefined || restrictsInside(field),
        `askable[${index}]`,
        because('context.askable_in_context'),
      ),
    ]),
    ...staleWhen.flatMap((condition, index) => under(`staleWhen[${index}]`, conditionFaults(condition))),
    ...(secondStep?.unless ?? []).flatMap((condition, index) =>
      under(`secondStep.unless[${index}]`, conditionFaults(condition)),
    ),
    ...faultIf(secondStep && !loginAction, 'secondStep', because('context.second_step_without_login')),
    ...faultIf(preLoginAction && !loginAction, 'preLoginAction', because('context.pre_login_without_login')),
    ...faultIf(cookies && !loginAction, 'cookies', because('context.cookies_without_login')),
    ...(identity ? under('identity', identityFaults(identity, scope)) : []),
    ...checkOAuth(agent.context ?? {}, scope),
  ];
  const actions = (agent.actions ?? []).flatMap((action, index) =>
    under(`actions[${index}]`, [
      ...loginFaults(action.private, agent),
      ...(action.args ?? []).flatMap((arg, at) => [
        ...faultIf(
          arg.inContext && !action.private,
          `args[${at}].inContext`,
          because('context.in_context_needs_private'),
        ),
        ...faultIf(
          arg.inContext && !verified.includes(arg.inContext),
          `args[${at}].inContext`,
          because('context.in_context_not_saved'),
        ),
        ...faultIf(restrictsInside(arg), `args[${at}]`, because('context.in_context_on_member')),
      ]),
    ]),
  );
  return [...under('context', own), ...actions];
}
