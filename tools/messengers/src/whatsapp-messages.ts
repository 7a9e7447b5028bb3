// The messages that WhatsApp takes, as far as Wakil uses them, and how its app shows them.
import { addressesIn, type Shown } from './dialect';
import { all, byType, distinct, list, matching, object, oneOf, text } from './rules';

const body = object({ text: text(1024) });
const buttons = all(
  list(byType({ reply: object({ reply: object({ id: text(256), title: text(20) }) }) }), 1, 3),
  distinct('id', (button) => button.reply?.id),
  distinct('title', (button) => button.reply?.title),
);
const rows = all(
  list(object({ id: text(200), title: text(24) }, { description: text(72) }), 1, 10),
  distinct('id', (row) => row.id),
);
const link = object({ display_text: text(20), url: matching(/^https?:\/\/[!-~]+$/) });

export const whatsAppMessage = byType({
  text: object({ text: object({ body: text(4096) }, { preview_url: oneOf(false) }) }),
  image: object({ image: object({ link: matching(/^https:\/\/[!-~]+$/) }, { caption: text(1024) }) }),
  template: object({
    template: object({
      name: matching(/^[a-z\d_]+$/, 512),
      language: object({ code: text() }, { policy: oneOf('deterministic') }),
    }),
  }),
  interactive: object({
    interactive: byType({
      button: object({ body, action: object({ buttons }) }),
      list: object({ body, action: object({ button: text(20), sections: list(object({ rows }), 1, 1) }) }),
      cta_url: object({ body, action: object({ name: oneOf('cta_url'), parameters: link }) }),
    }),
  }),
});

const STYLED = /https?:\/\/\S+|(?<![\p{L}\p{N}])([*_~`])(\S|\S.*?\S)\1(?![\p{L}\p{N}])/gu;

/** The app shows a style in place of its marks. */
const withoutMarks = (written: string): string =>
  written.replace(STYLED, (whole, mark, inner) =>
    !mark ? whole : mark === '`' ? inner : withoutMarks(inner),
  );

export const TEMPLATE_TEXT = 'We have news for you. Reply to read it.';

export function shownOnWhatsApp(raw: any): Shown {
  const { action } = raw.interactive ?? {};
  const text = raw.template
    ? TEMPLATE_TEXT
    : withoutMarks(raw.text?.body ?? raw.interactive?.body.text ?? raw.image.caption ?? '');
  return {
    text,
    buttons: [
      ...(action?.buttons ?? []).map(({ reply }: any) => ({ label: reply.title, data: reply.id })),
      ...(action?.sections?.[0].rows ?? []).map((row: any) => ({
        label: row.title,
        detail: row.description,
        data: row.id,
        isRow: true,
      })),
    ],
    links: [...(action?.parameters ? [action.parameters.url] : []), ...addressesIn(text)],
    pictures: raw.image ? [raw.image.link] : [],
    template: raw.template?.name,
    raw,
  };
}
