/** @jsxImportSource preact */
import type { Rating } from '@wakil/contracts';
import { WIDGET_PHRASES } from '@wakil/phrases/browser';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ChatView } from './chat-view';
import { Icon } from './icon';
import { lastPress, SteadyButton } from './steady-button';

/** As far as both buttons reach, and a little more. */
const BUTTONS_PX = 110;

/** Under an answer: its rating, which the visitor can give or change where `actions.rate` is given. */
export function RatingRow({ messageId, view }: { messageId: string; view: ChatView }) {
  const phrases = WIDGET_PHRASES[view.language];
  const { rate } = view.actions;
  const rating = view.ratings?.find((other) => other.messageId === messageId);
  const [isWriting, setWriting] = useState(false);
  const [hasFailed, setFailed] = useState(false);
  const row = useRef<HTMLDivElement>(null);
  // It keeps to the other side of where a card's button was just pressed.
  useLayoutEffect(() => {
    const left = row.current?.getBoundingClientRect().left ?? 0;
    if (rate && lastPress.isOnCard && lastPress.x < left + BUTTONS_PX)
      row.current?.setAttribute('data-aside', '');
  }, []);
  useLayoutEffect(() => row.current?.querySelector('input')?.focus(), [isWriting]);

  async function give(given: Omit<Rating, 'messageId'>) {
    setFailed(false);
    try {
      await rate?.({ ...given, messageId });
      if (given.remark !== rating?.remark) setWriting(false);
    } catch {
      setFailed(true);
    }
  }

  const verdicts = (['good', 'bad'] as const).map((verdict) => {
    const isGiven = rating?.verdict === verdict;
    const icon = <Icon name="thumb" />;
    return rate ? (
      <SteadyButton
        class={`verdict ${verdict}`}
        label={phrases[verdict]}
        aria-pressed={isGiven}
        onClick={() => void give({ verdict, remark: rating?.remark })}
      >
        {icon}
      </SteadyButton>
    ) : (
      isGiven && (
        <span class={`verdict given ${verdict}`}>
          {icon}
          {phrases[verdict]}
        </span>
      )
    );
  });
  return (
    <div class="rating" ref={row}>
      {verdicts}
      {rating && rate && !isWriting && (
        <button class="link" onClick={() => setWriting(true)}>
          {rating.remark ? phrases.editRemark : phrases.addRemark}
        </button>
      )}
      {rating && isWriting ? (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            const remark = event.currentTarget.querySelector('input')?.value.trim() || undefined;
            if (remark === rating.remark) setWriting(false);
            else void give({ verdict: rating.verdict, remark });
          }}
        >
          <input
            aria-label={phrases.remark}
            placeholder={phrases.remark}
            defaultValue={rating.remark}
            maxLength={2000}
            dir="auto"
          />
          <button class="link">{phrases.save}</button>
        </form>
      ) : (
        rating?.remark && <q dir="auto">{rating.remark}</q>
      )}
      {hasFailed && (
        <p class="fault" role="alert">
          {phrases.failed}
        </p>
      )}
    </div>
  );
}
