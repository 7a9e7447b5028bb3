import { Badge } from '@mantine/core';
import { CHANNEL_NAMES, type ChannelType } from '@wakil/contracts';

/** Nothing for the web. */
export const ChannelBadge = ({ channel }: { channel?: ChannelType }) =>
  channel && (
    <Badge color="gray" tt="none" miw="max-content">
      {CHANNEL_NAMES[channel]}
    </Badge>
  );
