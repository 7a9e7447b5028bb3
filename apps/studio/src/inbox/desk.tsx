// An operator's controls for one conversation.
import { Alert, Button, Text } from '@mantine/core';
import { type Schemas, unwrap } from '@wakil/client';
import { api } from '../api/api';
import { useChange } from '../api/cache';
import { useActorName } from '../api/lists';
import { useSignIn } from '../api/sign-in';
import { ask } from '../controls/buttons';
import { phrases } from '../language/language';
import { ComposeBox } from './compose-box';
import { useVisitor } from './visitor-section';

interface Props {
  transcript: Schemas['Transcript'];
}

const TRANSCRIPT = '/v1/conversations/{agentId}/transcripts/{id}';

function useHolder({ handoff, agentId, id }: Props['transcript']) {
  const me = `staff:${useSignIn()?.account.id ?? ''}`;
  const { operator } = handoff ?? {};
  const name = useActorName()(operator ?? '');
  const other = operator && operator !== me ? name : undefined;
  return { isMine: operator === me, other, params: { path: { agentId, id } } };
}

export function DeskButtons({ transcript }: Props) {
  const { isMine, other, params } = useHolder(transcript);
  const hasLeft = useVisitor(params.path).data?.hasLeft;
  const take = useChange((force: boolean) =>
    unwrap(api.POST(`${TRANSCRIPT}/take`, { params, body: { force } })),
  );
  const resolve = useChange(() =>
    unwrap(api.POST(`${TRANSCRIPT}/resolve`, { params, body: { ifRevision: transcript.revision } })),
  );
  if (other) {
    const { takeOver: yes, takeOverQuestion, takeOverWarning: text } = phrases.inbox;
    const askFirst = () => ask({ title: takeOverQuestion(other), text, yes, onYes: () => take.mutate(true) });
    return (
      <Button variant="default" onClick={askFirst}>
        {yes}
      </Button>
    );
  }
  // Each keeps its place, so that the second click of a double click lands on the same button.
  return (
    <>
      <Button
        variant="default"
        disabled={isMine || hasLeft}
        loading={take.isPending}
        onClick={() => take.mutate(false)}
      >
        {phrases.inbox.take}
      </Button>
      <Button
        variant="default"
        disabled={!transcript.handoff}
        loading={resolve.isPending}
        onClick={() => resolve.mutate()}
      >
        {hasLeft ? phrases.inbox.close : phrases.inbox.giveBack}
      </Button>
    </>
  );
}

export function ReplyBox({ transcript }: Props) {
  const { isMine, other, params } = useHolder(transcript);
  const { hasLeft, isLocked, hasNewerChat } = useVisitor(params.path).data ?? {};
  const obstacle = hasLeft ? phrases.inbox.visitorLeft : other && phrases.inbox.otherHasIt(other);
  const warning =
    obstacle ?? (hasNewerChat ? phrases.inbox.visitorMovedOn : isLocked && phrases.inbox.visitorLocked);
  return (
    <>
      {warning && (
        <Alert color="yellow" p="sm" role="status">
          {warning}
        </Alert>
      )}
      <ComposeBox
        draftKey={`reply ${transcript.id}`}
        label={phrases.inbox.reply}
        button={phrases.inbox.send}
        isDisabled={!!obstacle}
        send={(text, id) => unwrap(api.POST(`${TRANSCRIPT}/messages`, { params, body: { text, id } }))}
      />
      {!isMine && !obstacle && (
        <Text size="xs" c="dimmed">
          {phrases.inbox.replyTakesIt}
        </Text>
      )}
    </>
  );
}
