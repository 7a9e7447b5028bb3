import type { FlowNode } from '@wakil/nodes';
import { OneOf, Text } from '../shapes/fields';
import { ID } from '../shapes/formats';
import { NODE_SHAPES } from './node-shapes';

export class Flow {
  @Text({ format: ID }) start!: string;
  @OneOf(NODE_SHAPES, { list: { min: 1, max: 1000 } }) nodes!: FlowNode[];
}

/** A search node runs as a knowledge action of this id, which no caller can spell. */
export const searchActionId = (nodeId: string): string => `search:${nodeId}`;
