import type { ChannelType } from '@wakil/contracts';
import { LINE } from './line/line';
import type { Platform } from './platform';
import { WHATSAPP } from './whatsapp/whatsapp';

export const PLATFORMS: Record<ChannelType, Platform> = { line: LINE, whatsapp: WHATSAPP };
