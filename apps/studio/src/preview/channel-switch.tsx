import { SegmentedControl } from '@mantine/core';
import { CHANNEL_NAMES, CHANNEL_TYPES } from '@wakil/contracts';
import { phrases } from '../language/language';
import type { Preview } from './use-preview';

const OPTIONS = [
  { value: 'web', label: phrases.channels.web },
  ...CHANNEL_TYPES.map((value) => ({ value, label: CHANNEL_NAMES[value] })),
];

export const ChannelSwitch = ({ preview: { channel, busy, switchTo } }: { preview: Preview }) => (
  <SegmentedControl
    size="xs"
    aria-label={phrases.channels.channel}
    data={OPTIONS}
    value={channel ?? 'web'}
    readOnly={busy}
    onChange={(value) => switchTo(CHANNEL_TYPES.find((type) => type === value))}
  />
);
