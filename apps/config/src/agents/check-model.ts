import {
  type Fault,
  faultIf,
  faultsAt,
  type ModelChoice,
  type ModelSetting,
  modelUrlOf,
  under,
} from '@wakil/contracts';
import { type CheckScope, plainUrlFault, secretFault } from '@wakil/http-call';
import { because } from '@wakil/phrases';

type ModelScope = Pick<CheckScope, 'secretHosts' | 'settings'>;

/** Each provider's fields for the model, what it reads, its tools and its stream, in lower case and with no underscores. */
const RESERVED = new Set([
  ...['model', 'messages', 'input', 'contents', 'prompt', 'system', 'instructions', 'systeminstruction'],
  ...['previousresponseid', 'conversation', 'cachedcontent', 'include'],
  ...['tools', 'toolchoice', 'toolconfig', 'functions', 'functioncall', 'mcpservers'],
  ...['stream', 'streamoptions', 'background', 'n'],
]);

// Some servers read a field's name in any letter case, and Gemini also in snake case.
const reservedFaults = ({ body = {} }: ModelChoice): Fault[] =>
  Object.keys(body).flatMap((name) =>
    faultIf(
      RESERVED.has(name.normalize('NFKC').toLowerCase().replace(/[_-]/g, '')),
      `body.${name}`,
      because('model.body_field_reserved'),
    ),
  );

function checkChoice(choice: ModelChoice, scope: ModelScope): Fault[] {
  const { name, secret, provider, body } = choice;
  const url = modelUrlOf(choice);
  if (!url) {
    // The operator chose the default model and pays for it, so an agent cannot ask for another model or price there.
    if (name ?? secret ?? provider) return faultsAt('url', because('model.url_required'));
    return faultIf(body && Object.keys(body).length, 'body', because('model.body_on_default'));
  }
  const keyFault = secret
    ? secretFault(secret, scope.secretHosts(secret), URL.parse(url)?.hostname)
    : undefined;
  return [
    ...faultsAt('url', plainUrlFault(url, scope.settings.privateOrigins)),
    ...faultIf(!name, 'name', because('model.name_required')),
    ...faultIf(!secret && !choice.url, 'secret', because('model.secret_required')),
    ...faultsAt('secret', keyFault),
    ...reservedFaults(choice),
  ];
}

export const checkModel = (model: ModelSetting, scope: ModelScope): Fault[] => [
  ...checkChoice(model, scope),
  ...under('fallback', model.fallback ? checkChoice(model.fallback, scope) : []),
];
