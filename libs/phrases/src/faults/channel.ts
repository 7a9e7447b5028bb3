export const CHANNEL_FAULTS = {
  'channel.not_connected': ({ id, type }: { id: string; type: string }) =>
    `The published agent "${id}" has no channel of the type ${type}. Add one, and publish.`,
  'channel.secret_unusable': ({ name }: { name: string }) =>
    `The channel's secret "${name}" is missing, or holds no plain value.`,
  'channel.bad_signature': ({ name }: { name: string }) =>
    `The request is not signed with the channel's secret "${name}".`,
  'channel.wrong_verify_token': ({ name }: { name: string }) =>
    `The verify token is not the one that is stored as the secret "${name}".`,
  'channel.page_action': 'A page action cannot run on LINE or WhatsApp.',
  'channel.window_closed':
    'The visitor has not written for 24 hours, so WhatsApp takes no message. It goes out when they next write.',
  'channel.number_given_up': 'The visitor has given up this number, so the message was not sent.',
  'channel.may_have_arrived': 'The platform gave no answer, and the message may have arrived.',
  'channel.restored': 'It was waiting when the backup was made, and may have been delivered since.',
  'channel.undelivered_not_found': 'There is no such undelivered message.',
};
