// Draws the parts of LINE's text and Flex Messages that libs/messengers uses.
import type { Taps } from './taps';

interface Component {
  type: 'box' | 'text';
  layout?: 'vertical' | 'horizontal';
  contents?: Component[];
  text?: string;
  size?: string;
  weight?: string;
  color?: string;
  flex?: number;
  backgroundColor?: string;
  action?: { type: 'postback'; data: string } | { type: 'uri'; uri: string };
}

interface Bubble {
  type: 'bubble';
  hero?: { url: string };
  body?: Component;
  footer?: Component;
}

export type LineJson =
  | { type: 'text'; text: string }
  | { type: 'flex'; contents: Bubble | { type: 'carousel'; contents: Bubble[] } };

function Flex({ component, taps }: { component: Component; taps: Taps }) {
  const { type, layout, contents = [], text, size, weight, color, flex, backgroundColor, action } = component;
  if (type === 'text')
    return (
      <span style={{ color, flex, fontWeight: weight, fontSize: size === 'sm' ? '0.9em' : undefined }}>
        {text}
      </span>
    );
  const children = contents.map((child, index) => <Flex key={index} component={child} taps={taps} />);
  if (!action) return <div className={`flex-box ${layout}`}>{children}</div>;
  const tap = () => (action.type === 'uri' ? taps.open(action.uri) : taps.press(action.data));
  return (
    <button type="button" style={{ backgroundColor }} disabled={taps.disabled} onClick={tap}>
      {children}
    </button>
  );
}

export function LineMessage({ message, taps }: { message: LineJson; taps: Taps }) {
  if (message.type === 'text') return <div className="bubble">{message.text}</div>;
  const bubbles = message.contents.type === 'carousel' ? message.contents.contents : [message.contents];
  return (
    <div className="carousel">
      {bubbles.map(({ hero, body, footer }, index) => (
        <div key={index} className="bubble">
          {hero && <img src={hero.url} alt="" referrerPolicy="no-referrer" />}
          {body && <Flex component={body} taps={taps} />}
          {footer && <Flex component={footer} taps={taps} />}
        </div>
      ))}
    </div>
  );
}
