import { isQuestion, nodesWithOutput } from '@wakil/flow';
import type { Field, Fields, FlowNode } from '@wakil/nodes';

function blankValue(field: Exclude<Field, { kind: 'branch' }>, nodes: FlowNode[]): unknown {
  switch (field.kind) {
    case 'template': {
      const question = ['input', 'value'].includes(field.purpose) ? nodes.findLast(isQuestion) : undefined;
      return question ? `{{${question.id}.text}}` : '';
    }
    case 'plain':
    case 'instructions':
    case 'action':
    case 'condition':
    case 'bound':
    case 'pattern':
      return '';
    case 'option':
      return field.options[0];
    case 'integer':
    case 'decimal':
      return field.default ?? field.min;
    case 'arguments':
      return {};
    case 'tools':
    case 'sources':
    case 'phrases':
    case 'questions':
    case 'filters':
      return [];
    case 'flag':
      return false;
    case 'list':
      return [blankValues(field.fields, nodes)];
    case 'group':
      return blankValues(field.fields, nodes);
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
