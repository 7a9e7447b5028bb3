import { Group } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { Redo2, Undo2 } from 'lucide-react';
import { IconButton } from '../controls/buttons';
import { Notice } from '../controls/notice';
import { phrases } from '../language/language';
import { commitTyping } from './commit-typing';
import { ConflictDialog } from './conflict-dialog';
import type { Editor } from './use-editor';

export const UndoButtons = <Value,>({ editor: { go, canGo } }: { editor: Editor<Value> }) => (
  <Group gap={2} wrap="nowrap">
    <IconButton
      icon={Undo2}
      label={phrases.editing.undo}
      disabled={!canGo('undo')}
      onClick={() => go('undo')}
    />
    <IconButton
      icon={Redo2}
      label={phrases.editing.redo}
      disabled={!canGo('redo')}
      onClick={() => go('redo')}
    />
  </Group>
);

/** Tells of work that the browser has brought back or cannot keep, and of somebody else's save. */
export function EditorNotices<Value>({ editor }: { editor: Editor<Value> }) {
  const { restored, hasNoRoom, form, base } = editor;
  return (
    <>
      {restored && (
        <Notice mb="md" color="brand" button={phrases.editing.discard} onPress={() => form.set(base.value)}>
          {phrases.editing.restored} {restored.lacksCredentials && phrases.editing.credentialNotKept}
        </Notice>
      )}
      {hasNoRoom && <Notice mb="md">{phrases.editing.noRoom}</Notice>}
      <ConflictDialog editor={editor} />
    </>
  );
}

export function useSaveKey(save: () => void): void {
  function onKey() {
    commitTyping();
    save();
  }
  useHotkeys([['mod+S', onKey]], []);
}
