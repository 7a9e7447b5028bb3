import { type Agent, type Fault, type HttpRequest, under } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import {
  modelWithSecret,
  type TypedCredential,
  typedFaults,
  typedIn,
  withSecrets,
} from '@wakil/placeholders';
import { promptedFaults } from './prompted-credentials';

export const modelKeyFaults = ({ model = {} }: Agent): Fault[] =>
  under('model', typedFaults(typedIn(model, modelWithSecret), because('credential.typed_in_model')));

/** Unlike other faults, these keep a draft from being saved. */
export const credentialFaults = (agent: Agent): Fault[] => [
  ...(agent.actions ?? []).flatMap((action, index) =>
    action.type === 'http'
      ? under(`actions[${index}].request`, typedFaults(typedIn(action.request, withSecrets)))
      : [],
  ),
  ...modelKeyFaults(agent),
  ...promptedFaults(agent),
];

/** The agent with a secret in place of each typed credential, in its live sources' requests too. */
export function agentWithSecrets(
  agent: Agent,
  name: (credential: TypedCredential, url: string) => string,
): Agent {
  const mend = <Call extends { request: HttpRequest }>(call: Call): Call => ({
    ...call,
    request: withSecrets(call.request, (credential) => name(credential, call.request.url)),
  });
  const { actions, model } = agent;
  return {
    ...agent,
    actions: actions?.map((action) => {
      if (action.type === 'http') return mend(action);
      return action.type === 'knowledge' && action.lookup
        ? { ...action, lookup: mend(action.lookup) }
        : action;
    }),
    model: model && modelWithSecret(model, (credential) => name(credential, model.url ?? '')),
  };
}
