import type { FlowNode } from '@wakil/contracts';

const BRANCHES = ['next', 'onOther', 'onEmpty', 'otherwise', 'onCancel', 'onError', 'onUnknown'] as const;
export type Branch = (typeof BRANCHES)[number];

export interface Edge {
  /** Where the node names it: `next`, or `choices[1].next`. */
  path: string;
  branch: Branch;
  to: string;
}

export function edgesOf(node: FlowNode): Edge[] {
  const named = node as Partial<Record<Branch, string>>;
  const choices = node.type === 'question' ? (node.choices ?? []) : [];
  return [
    ...BRANCHES.map((branch) => ({ path: branch, branch, to: named[branch] })),
    ...choices.map(({ next }, index) => ({ path: `choices[${index}].next`, branch: 'next', to: next })),
  ].filter((edge): edge is Edge => edge.to !== undefined);
}
