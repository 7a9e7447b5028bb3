// The messages that LINE takes, as far as Wakil uses them, and how its app shows them.
import { addressesIn, type Shown } from './dialect';
import { all, byType, list, matching, must, object, oneOf, type Rule, text } from './rules';

const bytes = (max: number) =>
  must(
    (value) => Buffer.byteLength(JSON.stringify({ type: 'bubble', ...value })) <= max,
    `at most ${max} bytes`,
  );
const color = matching(/^#[\dA-F]{6}$/i);
const space = oneOf('none', 'xs', 'sm', 'md', 'lg', 'xl', 'xxl');

const action = byType({
  postback: object({ data: text(300) }, { label: text(40), displayText: text(300) }),
  uri: object({ uri: matching(/^(https?|line|tel):[!-~]+$/, 1000) }, { label: text(40) }),
});

const component: Rule = (value, path) => components(value, path);
const box = object(
  { layout: oneOf('vertical', 'horizontal'), contents: list(component, 0, Infinity) },
  { spacing: space, paddingAll: space, cornerRadius: space, backgroundColor: color, action },
);
const image = object(
  { url: matching(/^https:\/\/[!-~]+$/, 2000) },
  { size: oneOf('full'), aspectRatio: matching(/^\d+:\d+$/), aspectMode: oneOf('fit', 'cover') },
);
const components = byType({
  box,
  image,
  text: object(
    { text: text(), wrap: oneOf(true) },
    {
      color,
      size: space,
      weight: oneOf('regular', 'bold'),
      align: oneOf('start', 'center', 'end'),
      flex: must(Number.isInteger, 'a whole number'),
    },
  ),
});

const bubble = all(
  object({}, { hero: byType({ image }), body: byType({ box }), footer: byType({ box }) }),
  must((value) => Object.keys(value).length > 0, 'a bubble with a block'),
  bytes(30_000),
);
const carousel = all(object({ contents: list(byType({ bubble }), 1, 12) }), bytes(50_000));

export const lineMessage = byType({
  text: object({ text: text(5000) }),
  flex: object({ altText: text(1500), contents: byType({ bubble, carousel }) }),
});

export function shownOnLine(raw: any): Shown {
  if (raw.type === 'text')
    return { text: raw.text, buttons: [], links: addressesIn(raw.text), pictures: [], raw };
  const shown: Shown = { text: '', buttons: [], links: [], pictures: [], raw };
  function read(part: any): string {
    if (!part) return '';
    if (part.type === 'text') return part.text;
    if (part.type === 'image') shown.pictures.push(part.url);
    const inner = (part.contents ?? [part.hero, part.body, part.footer]).map(read).filter(Boolean);
    if (!part.action) return inner.join(part.layout === 'horizontal' ? ': ' : '\n');
    const { uri, data, displayText } = part.action;
    if (uri) shown.links.push(uri);
    else shown.buttons.push({ label: inner.join(' '), detail: displayText, data });
    return '';
  }
  shown.text = read(raw.contents);
  return shown;
}
