import { isQuestion, nodesWithOutput } from '@wakil/flow';
import type { Field, Fields, FlowNode } from '@wakil/nodes';

function blankValue(field: Exclude<Field, { kind: 'branch' }>, nodes: FlowNode[]): unknown {
  switch (field.kind) {
    case 'template': {
      const question = field.purpose === 'said' ? undefined : nodes.findLast(isQuestion);
      return question ? `{{${question.id}.text}}` : '';
    }
    case 'plain':
    case 'instructions':
    case 'action':
      return '';
    case 'integer':
    case 'decimal':
      return field.default ?? field.min;
    case 'arguments':
      return {};
    case 'tools':
    case 'sources':
    case 'list':
      return [];
    case 'nodes':
      return nodesWithOutput(nodes, field.output).slice(-1);
    case 'comparison':
      return { equals: '' };
  }
}

/** The required fields of a new node or item. Where it reads from other nodes, it starts with the flow's latest. */
export const blankValues = (fields: Fields, nodes: FlowNode[]): object =>
  Object.fromEntries(
    Object.entries(fields).flatMap(([name, field]) =>
      field.kind === 'branch' || field.optional ? [] : [[name, blankValue(field, nodes)]],
    ),
  );
