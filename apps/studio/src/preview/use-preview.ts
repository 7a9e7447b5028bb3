import { unwrap } from '@wakil/client';
import {
  type ChannelType,
  type ChatMessage,
  type DebugEntry,
  errorTitle,
  findAction,
  type PreviewSetting,
  type Resume,
  type TextMessage,
} from '@wakil/contracts';
import { isJsonObject } from '@wakil/json';
import { applyEvent, type ChatActions, mintId, readEvents, resumeFor } from '@wakil/widget';
import { useEffect, useRef, useState } from 'react';
import { api, messageOf } from '../api/api';
import type { Draft } from '../draft/use-draft';
import { isMistypedJson } from '../forms/loose-json';
import { type Answer, sendAnswer } from '../inbox/answers';
import { language, phrases } from '../language/language';
import { wordFault } from '../language/wording';
import { useSnapshots } from './messenger/use-snapshots';

const MOCK_ADVICE = phrases.preview.loginIsNotReal;

interface Turn {
  message?: TextMessage;
  resume?: Resume;
  setting?: PreviewSetting;
}

/** A conversation with the draft. The server runs what is saved, so each turn saves first. */
export function usePreview(draft: Draft) {
  const thread = useRef<{ threadId: string; state?: unknown }>(undefined);
  const [messages, setMessages] = useState<ChatMessage[]>();
  const [entries, setEntries] = useState<DebugEntry[]>([]);
  const [failure, setFailure] = useState<string>();
  const [busy, setBusy] = useState(false);
  const [expectsSecret, setExpectsSecret] = useState<boolean>();

  // What kept the preview from starting may have been mended.
  useEffect(() => {
    if (!messages) setFailure(undefined);
  }, [draft.form.value, draft.mocks.value]);

  /** The chat says only what a visitor would be told, so the reason for a failed run, text or condition is shown above it. */
  function note(entry: DebugEntry) {
    setEntries((known) => [...known, entry]);
    if (entry.kind === 'error' && entry.error.code === 'cannot_evaluate')
      setFailure(`${entry.nodeId}: ${wordFault(entry.error)}`);
    if (entry.kind !== 'result') return;
    // A write with no mock tells nothing of the real result.
    if (entry.status === 'completed' && !(isJsonObject(entry.result) && entry.result.mocked))
      draft.samples.at(entry.actionId).at('result').set(entry.result);
    if (!entry.error) return;
    const isPrivate = findAction(draft.agent.value, entry.actionId)?.private;
    setFailure(`${entry.actionId}: ${wordFault(entry.error)}${isPrivate ? `\n${MOCK_ADVICE}` : ''}`);
  }

  async function stream({ message, resume, setting = draft.mocks.value }: Turn) {
    const current = (thread.current ??= { threadId: mintId() });
    const body = {
      ...current,
      runId: mintId(),
      messages: message ? [{ ...message }] : [],
      resume: resume && [resume],
      forwardedProps: setting,
    };
    const call = api.POST('/v1/conversations/{agentId}/preview', {
      params: { path: { agentId: draft.id } },
      body,
      parseAs: 'stream',
    });
    await unwrap(call);
    setMessages((shown = []) => (message ? [...shown, message] : shown));
    await readEvents((await call).response, (event) => {
      setMessages((shown = []) => applyEvent(shown, event));
      if (event.type === 'CUSTOM') note(event.value as DebugEntry);
      if (event.type === 'STATE_SNAPSHOT') {
        current.state = event.snapshot;
        setExpectsSecret(event.snapshot.expectsSecret);
      }
      if (event.type === 'RUN_ERROR') setFailure(errorTitle(event.code, language));
    });
  }

  async function take(turn: Turn): Promise<boolean> {
    setBusy(true);
    setFailure(undefined);
    try {
      const mistyped = draft.mocks.value.mocks?.find(({ result }) => isMistypedJson(result));
      if (mistyped) throw new Error(phrases.preview.mistypedMock(mistyped.action));
      if (draft.isDirty && !(await draft.save())) return false;
      await stream(turn);
      return true;
    } catch (error) {
      setFailure(messageOf(error));
      return false;
    } finally {
      setBusy(false);
    }
  }

  const actions: ChatActions = {
    send: async (content) => !busy && take({ message: { id: mintId(), role: 'user', content } }),
    decide: (card, approved) => void take({ resume: resumeFor(card, approved) }),
    // No pop-up opens, since the mock visitor has no account at the provider.
    logIn:
      draft.agent.value.context?.oauth && ((card) => card && void take({ resume: resumeFor(card, true) })),
    // What is typed into a login goes nowhere. Other forms give the mock visitor their context.
    async submit(card, args) {
      const { visitor } = draft.mocks.value;
      const typed = card.waitingFor === 'context' ? args : {};
      const setting = {
        ...draft.mocks.value,
        visitor: { ...visitor, context: { ...visitor?.context, ...typed } },
      };
      draft.mocks.set(setting);
      await take({ resume: resumeFor(card, true), setting });
      return {};
    },
  };

  /** A turn with no message has the chat catch up with the run. It is taken even if somebody was first. */
  async function answer(given: Answer, id: string) {
    setBusy(true);
    const refusal = await sendAnswer(given, { id }).then(() => undefined, messageOf);
    await take({});
    if (refusal) setFailure(refusal);
  }

  function startWith(setting?: PreviewSetting) {
    thread.current = undefined;
    setMessages(undefined);
    setEntries([]);
    void take({ setting });
  }

  /** A conversation stays in one channel, so one that is under way starts again. */
  function switchTo(channel?: ChannelType) {
    const setting = { ...draft.mocks.value, channel };
    draft.mocks.set(setting);
    if (messages) startWith(setting);
  }
  return {
    channel: draft.mocks.value.channel,
    switchTo,
    snapshots: useSnapshots(messages, busy, expectsSecret),
    messages,
    entries,
    failure,
    busy,
    expectsSecret,
    actions,
    start: () => startWith(),
    answer: (given: Answer, id: string) => void answer(given, id),
  };
}

export type Preview = ReturnType<typeof usePreview>;
