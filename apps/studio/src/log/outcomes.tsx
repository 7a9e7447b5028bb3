import { Group, VisuallyHidden } from '@mantine/core';
import type { ConversationOutcome } from '@wakil/contracts';
import { ThumbsDown, ThumbsUp } from 'lucide-react';
import { formatCount } from '../language/formats';
import { phrases } from '../language/language';

export const OUTCOME_NAMES: Record<ConversationOutcome, string> = {
  handled: phrases.conversations.handled,
  unanswered: phrases.conversations.unanswered,
  handed_off: phrases.conversations.handedToPerson,
};

export const OUTCOME_COLOURS: Record<ConversationOutcome, string> = {
  handled: 'teal',
  unanswered: 'red',
  handed_off: 'yellow',
};

export const Ratings = ({ goodRatings, badRatings }: { goodRatings: number; badRatings: number }) =>
  goodRatings + badRatings ? (
    <Group component="span" gap={6} wrap="nowrap">
      <ThumbsUp aria-hidden />
      <VisuallyHidden>{phrases.conversations.good}</VisuallyHidden>
      {formatCount(goodRatings)}
      <ThumbsDown aria-hidden style={{ marginInlineStart: 8 }} />
      <VisuallyHidden>{phrases.conversations.bad}</VisuallyHidden>
      {formatCount(badRatings)}
    </Group>
  ) : (
    '–'
  );
