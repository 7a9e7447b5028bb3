/** @jsxImportSource preact */
import type { Activities } from '@wakil/contracts';
import { Link } from '../markdown/markdown';
import type { ChatView } from './chat-view';
import { SteadyButton } from './steady-button';

/** Once the chat has gone on, the items stay and the buttons go. */
export function Choices({
  labels,
  items = [],
  view,
  isOpen,
}: Activities['wakil.choices'] & { view: ChatView; isOpen: boolean }) {
  const button = (label: string, text = label) =>
    isOpen && (
      <SteadyButton
        label={text === label ? undefined : `${text}: ${label}`}
        disabled={view.busy}
        onClick={() => void view.actions.send?.(label)}
      >
        {text}
      </SteadyButton>
    );
  return (
    <>
      {items.map(({ label, text, price, image, url, button: action }) => (
        <div class="card item choices">
          {image && (
            <img
              src={image}
              alt=""
              referrerpolicy="no-referrer"
              onError={(event) => (event.currentTarget.style.visibility = 'hidden')}
            />
          )}
          <div>
            <strong>
              <Link to={url}>{label}</Link>
            </strong>
            <small>{text}</small>
            {price}
          </div>
          {button(label, action)}
        </div>
      ))}
      {isOpen && labels.length > items.length && (
        <div class="choices">{labels.slice(items.length).map((label) => button(label))}</div>
      )}
    </>
  );
}
