import type { Channel, ChannelType } from '@wakil/contracts';

export const API_URLS: Record<ChannelType, string> = {
  line: 'https://api.line.me',
  whatsapp: 'https://graph.facebook.com',
};

export const apiUrlOf = ({ type, apiUrl }: Pick<Channel, 'type' | 'apiUrl'>): string =>
  apiUrl ?? API_URLS[type];
