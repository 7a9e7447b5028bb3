export const CHANNEL_SETUP_FAULTS = {
  'channel_setup.type_repeated': 'an agent has only one channel of each type',
  'channel_setup.secret_repeated':
    "names the same secret as another of the channel's fields; each needs its own",
  'channel_setup.credential_as_name':
    'looks like the credential itself; store it as a secret with a plain name, and give that name',
  'channel_setup.credential_in_url':
    'holds a credential as plain text; a channel sends only the secret that token names',
  'channel_setup.url_has_query': 'must not have a "?" or a "#", since paths are added to it',
  'channel_setup.page_action': ({ platform }: { platform: string }) =>
    `a page action cannot run on ${platform}; a model is not offered it there, and a node that runs it fails`,
  'channel_setup.identity_only': ({ platform }: { platform: string }) =>
    `nobody can log in on ${platform}, where there is no site to sign an identity; add a login action or a provider`,
  'channel_setup.card_label_long': ({ platform, max }: { platform: string; max: number }) =>
    `${platform}'s buttons hold ${max} characters, so the card's buttons get the usual words, and their labels go in its text`,
  'channel_setup.choice_label_long': ({ platform, max }: { platform: string; max: number }) =>
    `${platform} cuts this label at ${max} characters, and gives it whole in the text beside it`,
  'channel_setup.list_long': ({ platform, max }: { platform: string; max: number }) =>
    `${platform} shows ${max} choices in a list, so these are divided among several`,
  'channel_setup.no_template':
    'without a template, a WhatsApp visitor who has been silent for 24 hours hears of no reply or outcome until they write again',
  'channel_setup.no_public_url': ({ platform }: { platform: string }) =>
    `WAKIL_PUBLIC_URL is not set, so a link to a login or a form gets the address at which ${platform}'s webhook arrived, which a proxy may have changed`,
  'channel_setup.webhook_unknown': ({ ours }: { ours: string }) =>
    `LINE did not say where it sends webhooks. See that the Webhook URL in the LINE Developers Console is ${ours}.`,
  'channel_setup.webhook_unset': ({ ours }: { ours: string }) =>
    `LINE has no webhook address. Set the Webhook URL in the LINE Developers Console to ${ours}.`,
  'channel_setup.webhook_elsewhere': ({ host, ours }: { host: string; ours: string }) =>
    `LINE sends its webhooks to another address, on ${host}. Set the Webhook URL in the LINE Developers Console to ${ours}.`,
  'channel_setup.webhook_off':
    'LINE has the right address, but sends nothing. Switch on "Use webhook" in the LINE Developers Console.',
};
