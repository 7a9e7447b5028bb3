import type { ChannelType } from '@wakil/contracts';

/** A visitor's chat on LINE or WhatsApp. */
export interface ChatRef {
  id: string;
  type: ChannelType;
  /** Where their browser reaches Wakil, for links. */
  origin: string;
}
