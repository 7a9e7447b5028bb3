// What a browser may import: nothing here needs Node.
import { renderForLine } from './line/render';
import { renderForWhatsApp } from './whatsapp/render';

export { apiUrlOf } from './api-urls';
export { hasForm, isNews, repeats } from './cards';
export { readPress } from './press';
export type * from './reply';

export const RENDERERS = { line: renderForLine, whatsapp: renderForWhatsApp };
