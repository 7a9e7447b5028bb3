import { Badge, Text, ThemeIcon } from '@mantine/core';
import { type FlowNode, type NodeTypeName, typeOf } from '@wakil/nodes';
import {
  BaseEdge,
  type EdgeProps,
  getBezierPath,
  getSmoothStepPath,
  Handle,
  type Node,
  type NodeProps,
  Position,
  useInternalNode,
  useUpdateNodeInternals,
} from '@xyflow/react';
import { CircleAlert } from 'lucide-react';
import { useEffect } from 'react';
import { phrases } from '../language/language';
import { hasDot, widthOf } from './edit-flow';
import { exitsOf, ICONS, summaryOf, TYPE_PHRASES } from './node-display';

const CLEARANCE = 18;

export type CanvasNode = Node<
  { node: FlowNode; isStart: boolean; isReached: boolean; wasVisited: boolean; fault?: string },
  'card'
>;

export function TypeIcon({ type }: { type: NodeTypeName }) {
  const { icon, colour } = typeOf({ type }).display;
  const Icon = ICONS[icon];
  return (
    <ThemeIcon variant="light" color={colour} size={28}>
      <Icon />
    </ThemeIcon>
  );
}

export function NodeCard({
  id,
  data: { node, isStart, isReached, wasVisited, fault },
}: NodeProps<CanvasNode>) {
  const exits = exitsOf(node).filter(({ path }) => hasDot(node, path));
  const measure = useUpdateNodeInternals();
  useEffect(() => measure(id), [exits.map(({ name }) => name).join()]);
  return (
    <div
      className="node-card"
      data-faulty={fault && ''}
      data-visited={wasVisited || undefined}
      style={{ width: widthOf(node) }}
    >
      <Handle type="target" position={Position.Top} />
      <div className="head">
        <TypeIcon type={node.type} />
        <div>
          <Text fw={600} lh={1.2}>
            {TYPE_PHRASES[node.type].name}
          </Text>
          <Text size="xs" c="dimmed" truncate>
            {id}
          </Text>
        </div>
        {isStart && <Badge>{phrases.flow.start}</Badge>}
        {!isReached && <Badge color="yellow">{phrases.flow.unreached}</Badge>}
      </div>
      {fault ? (
        <Text size="xs" className="summary fault" title={fault} truncate>
          <CircleAlert /> {fault}
        </Text>
      ) : (
        <Text size="xs" className="summary" truncate>
          {summaryOf(node) ?? TYPE_PHRASES[node.type].hint}
        </Text>
      )}
      <div className="exits">
        {exits.map(({ path, name }) => (
          <div key={path} title={name}>
            <span>{name}</span>
            <Handle type="source" id={path} position={Position.Bottom} />
          </div>
        ))}
      </div>
    </div>
  );
}

/** A link back up goes round the outside of its node, and not behind it. */
export function Link({ source, sourceX, sourceY, targetX, targetY, markerEnd }: EdgeProps) {
  const node = useInternalNode(source);
  const left = node?.position.x ?? sourceX;
  const ends = { sourceX, sourceY, targetX, targetY };
  if (targetY > sourceY) return <BaseEdge path={getBezierPath(ends)[0]} markerEnd={markerEnd} />;
  const centerX = left > targetX ? left + (node?.measured.width ?? 0) + CLEARANCE : left - CLEARANCE;
  const [path] = getSmoothStepPath({ ...ends, centerX, borderRadius: 12, offset: CLEARANCE });
  return <BaseEdge className="back" path={path} markerEnd={markerEnd} />;
}
