import { type Agent, type Fault, faultIf, type HttpAction, under } from '@wakil/contracts';
import { checkCall, type CheckScope, prepareCall } from '@wakil/http-call';
import { because } from '@wakil/phrases';
import { pathFaults } from './check-context';

type Role = 'preLoginAction' | 'loginAction' | 'secondStep.action' | 'refreshAction' | 'logoutAction';

function roleFaults(action: HttpAction, role: Role, agent: Agent, scope: CheckScope): Fault[] {
  const call = checkCall(action, scope).length ? undefined : prepareCall(action, scope);
  const unattended = role === 'preLoginAction' || role === 'refreshAction' || role === 'logoutAction';
  const { preLoginAction, cookies } = agent.context ?? {};
  const isFirst = role === (preLoginAction ? 'preLoginAction' : 'loginAction');
  const required = call?.args.find((arg) => arg.required && arg.default === undefined);
  const typed = agent.context?.askable?.find(({ name }) => call?.needs.context.includes(name));
  const accountArg = role === 'loginAction' ? agent.context?.accountArg : undefined;
  return [
    ...faultIf(isFirst && action.private, 'private', because('context.login_is_private')),
    ...faultIf(
      unattended && required,
      'args',
      because('context.unattended_arg', { name: required?.name ?? '' }),
    ),
    ...faultIf(typed, 'request', because('context.typed_field_in_login', { name: typed?.name ?? '' })),
    ...faultIf(
      action.args?.some(({ inContext }) => inContext),
      'args',
      because('context.in_context_in_login'),
    ),
    ...faultIf(
      role === 'refreshAction' && !action.saveToContext && !cookies,
      'saveToContext',
      because('context.refresh_saves_nothing'),
    ),
    ...faultIf(
      accountArg && call && !call.args.some(({ name }) => name === accountArg),
      'args',
      because('context.account_arg_missing', { name: accountArg ?? '' }),
    ),
  ];
}

/** The faults of the actions that log in, refresh and log out. */
export function checkSessionActions(agent: Agent, scope: CheckScope): Fault[] {
  const { context = {}, actions = [] } = agent;
  const named: [Role, string | undefined][] = [
    ['preLoginAction', context.preLoginAction],
    ['loginAction', context.loginAction],
    ['secondStep.action', context.secondStep?.action],
    ['refreshAction', context.refreshAction],
    ['logoutAction', context.logoutAction],
  ];
  const roleOf = (id: string) => named.find(([, name]) => name === id)?.[0];
  return [
    ...named.flatMap(([role, id]) => [
      ...faultIf(
        id && !actions.some((action) => action.id === id && action.type === 'http'),
        `context.${role}`,
        because('context.no_http_action', { id: id ?? '' }),
      ),
      ...faultIf(id && roleOf(id) !== role, `context.${role}`, because('context.action_has_other_role')),
    ]),
    ...actions.flatMap((action, index) => {
      const role = roleOf(action.id);
      const saves = role && role !== 'logoutAction';
      return under(`actions[${index}]`, [
        ...(role && action.type === 'http' ? roleFaults(action, role, agent, scope) : []),
        ...faultIf(action.saveToContext && !saves, 'saveToContext', because('context.save_outside_login')),
        ...under('saveToContext', pathFaults(action.saveToContext)),
      ]);
    }),
  ];
}
