// What a channel cannot show, or shows less well than the widget. None of it keeps an agent from being published.
import { type Agent, type Channel, CHANNEL_NAMES, type Fault, faultIf, under } from '@wakil/contracts';
import { PLATFORMS } from '@wakil/messengers';
import { because } from '@wakil/phrases';

/** The least that a label will hold, whatever its variables are filled with. */
const leastLengthOf = (label: string) => label.replace(/\{%.*%\}|\{\{.*?\}\}/gs, '').trim().length;

function actionWarnings({ actions = [] }: Agent, { type }: Channel): Fault[] {
  const [platform, max] = [CHANNEL_NAMES[type], PLATFORMS[type].maxLabel.confirmation];
  return actions.flatMap((action, index) => {
    const confirm = 'confirm' in action && action.confirm?.enabled !== false ? action.confirm : undefined;
    const warnings =
      action.type === 'page'
        ? faultIf(true, 'type', because('channel_setup.page_action', { platform }))
        : (['confirmLabel', 'cancelLabel'] as const).flatMap((name) =>
            faultIf(
              (confirm?.[name]?.trim().length ?? 0) > max,
              `confirm.${name}`,
              because('channel_setup.card_label_long', { platform, max }),
            ),
          );
    return under(`actions[${index}]`, warnings);
  });
}

function choiceWarnings({ flow }: Agent, { type }: Channel): Fault[] {
  const platform = CHANNEL_NAMES[type];
  const { maxLabel, maxChoices } = PLATFORMS[type];
  return (flow?.nodes ?? []).flatMap((node, index) => {
    const choices = (node.type === 'question' && node.choices) || [];
    return under(`flow.nodes[${index}]`, [
      ...faultIf(
        choices.length > maxChoices,
        'choices',
        because('channel_setup.list_long', { platform, max: maxChoices }),
      ),
      ...choices.flatMap(({ label }, place) =>
        faultIf(
          leastLengthOf(label) > maxLabel.choice,
          `choices[${place}].label`,
          because('channel_setup.choice_label_long', { platform, max: maxLabel.choice }),
        ),
      ),
    ]);
  });
}

/** A login, a form for the context and a secret answer each have a page of their own. */
const needsLinks = ({ context, flow }: Agent): boolean =>
  !!context || !!flow?.nodes.some((node) => node.type === 'question' && node.expects === 'secret');

export function channelWarnings(agent: Agent, { hasPublicUrl }: { hasPublicUrl: boolean }): Fault[] {
  const { identity, loginAction, oauth } = agent.context ?? {};
  return (agent.channels ?? []).flatMap((channel, index) => {
    const platform = CHANNEL_NAMES[channel.type];
    return [
      ...faultIf(
        channel.type === 'whatsapp' && !channel.template,
        `channels[${index}].template`,
        because('channel_setup.no_template'),
      ),
      ...faultIf(
        !hasPublicUrl && needsLinks(agent),
        `channels[${index}]`,
        because('channel_setup.no_public_url', { platform }),
      ),
      ...faultIf(
        identity && !loginAction && !oauth,
        'context.identity',
        because('channel_setup.identity_only', { platform }),
      ),
      ...actionWarnings(agent, channel),
      ...choiceWarnings(agent, channel),
    ];
  });
}
