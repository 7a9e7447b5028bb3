import { faultAt, faultsAt, type NewActionTest, Problem, under } from '@wakil/contracts';
import { checkCall, type CheckScope, pathFault, prepareCall } from '@wakil/http-call';
import { because } from '@wakil/phrases';
import { checkArgs, parseRequest, withDeclaredShapes } from '@wakil/placeholders';

/** Checks an action as publishing would, and its arguments as a run would. */
export function prepareTest(
  { action, args = {}, context = {} }: NewActionTest,
  world: Pick<CheckScope, 'secretHosts' | 'settings'>,
) {
  // With no agent to name the context's fields, they are the sample's and those that a private action uses.
  const names = { args: action.args ?? [], contextFields: [], private: true };
  const used = action.private ? parseRequest(action.request, names).placeholders : [];
  const needed = used.filter(({ source }) => source === 'context').map(({ name }) => name);
  const scope = { ...world, keepsCookies: true, contextFields: [...Object.keys(context), ...needed] };

  const definitionFaults = checkCall(action, scope);
  for (const [field, path] of Object.entries(action.saveToContext ?? {}))
    definitionFaults.push(...faultsAt(`saveToContext.${field}`, pathFault(path)));
  if (definitionFaults.length) throw Problem.of('invalid_definition', under('action', definitionFaults));

  const call = prepareCall(action, scope);
  const { values, faults } = checkArgs(call.args, withDeclaredShapes(call.args, args));
  for (const name of call.needs.context) {
    if (!Object.hasOwn(context, name) || context[name] === null)
      faults.push(faultAt(`context.${name}`, because('agent.sample_context_needed')));
  }
  if (faults.length) throw Problem.of('invalid_arguments', faults);
  return { call, args: values };
}
