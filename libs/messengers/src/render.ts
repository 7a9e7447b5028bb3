// What a browser may import: nothing here needs Node.
import { renderForLine } from './line/render';
import { renderForWhatsApp } from './whatsapp/render';

export { readPress } from './press';
export type * from './reply';

export const RENDERERS = { line: renderForLine, whatsapp: renderForWhatsApp };
