import { typeOf } from '@wakil/nodes';
import '../flow/flow.css';
import { Button, Group, Paper, Tabs } from '@mantine/core';
import type { Flow } from '@wakil/contracts';
import { flowOf } from '@wakil/flow';
import { ReactFlowProvider } from '@xyflow/react';
import { Workflow } from 'lucide-react';
import { Empty } from '../controls/states';
import { useAddress } from '../controls/use-address';
import { runnableIn } from '../draft/action-kinds';
import { useDraft } from '../draft/use-draft';
import { Canvas } from '../flow/canvas';
import { tidy } from '../flow/edit-flow';
import { Inspector } from '../flow/inspector';
import { phrases } from '../language/language';
import { DebugLog } from '../preview/debug-log';
import { Mocks } from '../preview/mocks';
import { PreviewChat } from '../preview/preview-chat';
import { usePreview } from '../preview/use-preview';

function NoFlow({ onCreate }: { onCreate: (flow: Flow) => void }) {
  const { agent } = useDraft();
  const runnable = runnableIn(agent.value);
  const actions = agent.value.actions?.filter(({ id }) => id in runnable) ?? [];
  function fromAssistant() {
    const { start, nodes } = flowOf({ ...agent.value, actions });
    onCreate({ start, nodes: nodes.filter(({ id }) => id !== 'greeting' || id === start) });
  }
  return (
    <Empty icon={Workflow} title={phrases.flow.empty} text={phrases.flow.emptyHint}>
      <Group gap="xs" justify="center">
        {actions.length > 0 && (
          <Button variant="default" onClick={fromAssistant}>
            {phrases.flow.startFromAssistant}
          </Button>
        )}
        <Button
          variant="light"
          onClick={() => onCreate({ start: 'question', nodes: [{ id: 'question', type: 'question' }] })}
        >
          {phrases.flow.newFlow}
        </Button>
      </Group>
    </Empty>
  );
}

export function FlowTab() {
  const draft = useDraft();
  const flow = draft.agent.at('flow');
  const preview = usePreview(draft);
  const [{ node, panel = 'edit' }, setAddress] = useAddress<'node' | 'panel'>();
  const shown = panel === 'edit' && !flow.value ? 'preview' : panel;
  const select = (id: string | null) => setAddress(id ? { node: id, panel: null } : { node: null });
  function create(created: Flow) {
    flow.set(tidy(created));
    // The flow now has the hand-off as a node of its own.
    if (created.nodes.some((one) => typeOf(one).waitsForPerson)) draft.agent.at('handoff').set(undefined);
    select(created.start);
  }
  return (
    <div className="flow full">
      {flow.value ? (
        <Paper withBorder className="canvas">
          <ReactFlowProvider>
            <Canvas
              field={flow}
              selected={node}
              visited={preview.entries.map(({ nodeId }) => nodeId)}
              onSelect={select}
            />
          </ReactFlowProvider>
        </Paper>
      ) : (
        <NoFlow onCreate={create} />
      )}
      <Paper withBorder className="side">
        <Tabs value={shown} onChange={(to) => setAddress({ panel: to })} keepMounted={false}>
          <Tabs.List grow>
            {flow.value && <Tabs.Tab value="edit">{phrases.general.edit}</Tabs.Tab>}
            <Tabs.Tab value="preview">{phrases.general.preview}</Tabs.Tab>
            <Tabs.Tab value="mocks">{phrases.preview.mocks}</Tabs.Tab>
            <Tabs.Tab value="debug">{phrases.preview.debug}</Tabs.Tab>
          </Tabs.List>
          <Tabs.Panel value="edit">
            {flow.value && <Inspector agent={draft.agent} selected={node} onSelect={select} />}
          </Tabs.Panel>
          <Tabs.Panel value="preview">
            <PreviewChat preview={preview} />
          </Tabs.Panel>
          <Tabs.Panel value="mocks">
            <Mocks />
          </Tabs.Panel>
          <Tabs.Panel value="debug" tabIndex={0}>
            <DebugLog entries={preview.entries} />
          </Tabs.Panel>
        </Tabs>
      </Paper>
    </div>
  );
}
