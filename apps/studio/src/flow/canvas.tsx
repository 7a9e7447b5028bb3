import '@xyflow/react/dist/style.css';
import { Button, Group, Menu, Text } from '@mantine/core';
import type { Flow } from '@wakil/contracts';
import { edgesOf, knowledgeAt, link } from '@wakil/flow';
import type { NodeTypeName } from '@wakil/nodes';
import {
  Background,
  Controls,
  type Dimensions,
  type Edge,
  MarkerType,
  type OnNodesChange,
  Panel,
  ReactFlow,
  useReactFlow,
} from '@xyflow/react';
import { Network, Plus } from 'lucide-react';
import { type KeyboardEvent, useEffect, useState } from 'react';
import type { Field } from '../forms/field';
import { phrases } from '../language/language';
import { deleteNode } from './delete-node';
import { addNode, placed, tidy } from './edit-flow';
import { type CanvasNode, Link, NodeCard, TypeIcon } from './node-card';
import { MENU, TYPE_PHRASES } from './node-display';

const NODE_TYPES = { card: NodeCard };
const EDGE_TYPES = { default: Link };
const FIT = { maxZoom: 1, padding: { top: '64px', bottom: '36px', x: '32px' } } as const;
/** A larger flow cannot be read whole, so the view stays with the node that is being edited. */
const READABLE_NODES = 10;
const LABELS = {
  'controls.ariaLabel': phrases.flow.view,
  'controls.zoomIn.ariaLabel': phrases.flow.zoomIn,
  'controls.zoomOut.ariaLabel': phrases.flow.zoomOut,
  'controls.fitView.ariaLabel': phrases.flow.showEverything,
};

interface CanvasProps {
  field: Field<Flow | undefined>;
  selected?: string;
  visited: string[];
  onSelect: (id: string | null) => void;
}

const AddMenu = ({ onAdd }: { onAdd: (type: NodeTypeName) => void }) => (
  <Menu position="bottom-start">
    <Menu.Target>
      <Button size="xs" variant="default" leftSection={<Plus />}>
        {phrases.flow.addNode}
      </Button>
    </Menu.Target>
    <Menu.Dropdown>
      {MENU.map((type) => (
        <Menu.Item key={type} py={4} leftSection={<TypeIcon type={type} />} onClick={() => onAdd(type)}>
          <Text fw={500} lh={1.2}>
            {TYPE_PHRASES[type].name}
          </Text>
          <Text size="xs" c="dimmed">
            {TYPE_PHRASES[type].hint}
          </Text>
        </Menu.Item>
      ))}
    </Menu.Dropdown>
  </Menu>
);

/** React Flow labels its credit in English. Without the label, the link's own text names it. */
const unlabelCredit = () =>
  document.querySelector('.react-flow__attribution a')?.removeAttribute('aria-label');

export function Canvas({ field, selected, visited, onSelect }: CanvasProps) {
  const flow = placed(field.value as Flow);
  const nodeFields = (field as Field<Flow>).at('nodes');
  const [sizes, setSizes] = useState<Partial<Record<string, Dimensions>>>({});
  const [selectedEdge, setSelectedEdge] = useState<string>();
  const [fits, setFits] = useState(0);
  const { fitView } = useReactFlow();
  const isMeasured = flow.nodes.every(({ id }) => sizes[id]);
  useEffect(() => {
    const focus = selected && flow.nodes.length > READABLE_NODES ? [{ id: selected }] : undefined;
    if (isMeasured) void fitView({ ...FIT, nodes: focus });
  }, [fits, isMeasured]);

  const reached = knowledgeAt(flow);
  const nodes = flow.nodes.map<CanvasNode>((node, index) => ({
    id: node.id,
    type: 'card',
    position: node.position ?? { x: 0, y: 0 },
    measured: sizes[node.id],
    selected: node.id === selected,
    ariaLabel: `${TYPE_PHRASES[node.type].name} ${node.id}`,
    data: {
      node,
      isStart: node.id === flow.start,
      isReached: reached.has(node.id),
      wasVisited: visited.includes(node.id),
      fault: nodeFields.at(index).error,
    },
  }));
  const edges = flow.nodes.flatMap((node) =>
    edgesOf(node).map<Edge>(({ path, to }) => {
      const id = `${node.id} ${path}`;
      return {
        id,
        source: node.id,
        sourceHandle: path,
        target: to,
        selected: id === selectedEdge,
        ariaLabel: `${id} → ${to}`,
        markerEnd: { type: MarkerType.ArrowClosed, color: '#8b91a0' },
      };
    }),
  );

  const relink = (
    from: Flow,
    { source, sourceHandle }: Pick<Edge, 'source' | 'sourceHandle'>,
    to?: string,
  ): Flow => ({
    ...from,
    nodes: from.nodes.map((node) => (node.id === source ? link(node, sourceHandle ?? 'next', to) : node)),
  });

  const onNodesChange: OnNodesChange<CanvasNode> = (changes) => {
    for (const change of changes) {
      if (change.type === 'dimensions') setSizes((known) => ({ ...known, [change.id]: change.dimensions }));
      if (change.type === 'select' && change.selected) onSelect(change.id);
      if (change.type !== 'position' || !change.position) continue;
      if (flow !== field.value) field.set(flow);
      const { x, y } = change.position;
      nodeFields
        .at(flow.nodes.findIndex(({ id }) => id === change.id))
        .at('position')
        .set({ x: Math.round(x), y: Math.round(y) });
    }
  };

  /** Only Delete, and only in the canvas: Backspace is too often meant for a text. */
  function onKeyDown({ key }: KeyboardEvent) {
    if (key !== 'Delete') return;
    const edge = edges.find(({ id }) => id === selectedEdge);
    if (selected && nodes.some(({ id }) => id === selected)) deleteNode(field, flow, selected);
    else if (edge) field.set(relink(flow, edge));
  }

  function reshape(changed: Flow) {
    field.set(changed);
    setFits(fits + 1);
  }
  function add(type: NodeTypeName) {
    const changed = addNode(flow, type, selected);
    reshape(changed);
    onSelect(changed.nodes.at(-1)?.id ?? null);
  }

  return (
    <ReactFlow
      aria-label={phrases.flow.canvas}
      nodes={nodes}
      edges={edges}
      nodeTypes={NODE_TYPES}
      edgeTypes={EDGE_TYPES}
      minZoom={0.2}
      connectionRadius={60}
      deleteKeyCode={null}
      multiSelectionKeyCode={null}
      selectionKeyCode={null}
      ariaLabelConfig={LABELS}
      onInit={unlabelCredit}
      onNodesChange={onNodesChange}
      onEdgesChange={(changes) => {
        const chosen = [...changes].find((change) => change.type === 'select' && change.selected);
        setSelectedEdge(chosen && 'id' in chosen ? chosen.id : undefined);
        if (chosen) onSelect(null);
      }}
      onNodeClick={(_, { id }) => onSelect(id)}
      onPaneClick={() => onSelect(null)}
      onConnect={(connection) => field.set(relink(flow, connection, connection.target))}
      onKeyDown={onKeyDown}
    >
      <Background gap={20} />
      <Controls showInteractive={false} fitViewOptions={FIT} />
      <Panel position="top-left">
        <Group gap="xs">
          <AddMenu onAdd={add} />
          <Button size="xs" variant="default" leftSection={<Network />} onClick={() => reshape(tidy(flow))}>
            {phrases.flow.tidyUp}
          </Button>
        </Group>
      </Panel>
    </ReactFlow>
  );
}
