import {
  type Agent,
  type Fault,
  faultIf,
  type HttpRequest,
  type ModelChoice,
  modelUrlOf,
  under,
} from '@wakil/contracts';
import { stringifyJson } from '@wakil/json';
import { because } from '@wakil/phrases';
import {
  modelWithSecret,
  type TypedCredential,
  typedFaults,
  typedIn,
  withSecrets,
} from '@wakil/placeholders';
import { channelCredentialFaults } from './channel-credentials';
import { promptedFaults } from './prompted-credentials';

/** A model's further fields take no placeholder, so a credential has no place in them. */
const bodyFaults = ({ body }: ModelChoice = {}): Fault[] =>
  faultIf(
    body && typedIn({ url: '', body: stringifyJson(body) }, withSecrets).length,
    'body',
    because('model.credential_in_body'),
  );

export const modelKeyFaults = ({ model = {} }: Pick<Agent, 'model'>): Fault[] =>
  under('model', [
    ...typedFaults(typedIn(model, modelWithSecret), because('credential.typed_in_model')),
    ...bodyFaults(model),
    ...under('fallback', bodyFaults(model.fallback)),
  ]);

/** Unlike other faults, these keep a draft from being saved. */
export const credentialFaults = (agent: Agent): Fault[] => [
  ...(agent.actions ?? []).flatMap((action, index) =>
    action.type === 'http'
      ? under(`actions[${index}].request`, typedFaults(typedIn(action.request, withSecrets)))
      : [],
  ),
  ...modelKeyFaults(agent),
  ...channelCredentialFaults(agent),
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
  const modelUrlAt = (path: string) =>
    modelUrlOf((path.startsWith('fallback.') ? model?.fallback : model) ?? {}) ?? '';
  return {
    ...agent,
    actions: actions?.map((action) => {
      if (action.type === 'http') return mend(action);
      return action.type === 'knowledge' && action.lookup
        ? { ...action, lookup: mend(action.lookup) }
        : action;
    }),
    model: model && modelWithSecret(model, (credential) => name(credential, modelUrlAt(credential.path))),
  };
}
