import { Stack } from '@mantine/core';
import type { Fault } from '@wakil/client';
import type { Agent } from '@wakil/contracts';
import { useNavigate } from 'react-router';
import { FaultLine } from '../forms/fault-line';
import { goToControl } from '../forms/go-to-control';
import { titleOf } from '../language/titles';
import { FaultFix } from './fault-fix';
import type { Draft } from './use-draft';

const TABS: Partial<Record<string, string>> = {
  actions: 'actions',
  flow: 'flow',
  context: 'context',
  embed: 'embed',
  allowedOrigins: 'embed',
  mcp: 'embed',
  channels: 'channels',
};

export const tabOf = (path: string) => TABS[/^\w*/.exec(path)?.[0] ?? ''] ?? 'settings';

/** Where a fault's field is, and what to call it. */
function placeOf(agent: Agent, path: string): { to: string; title: string } {
  const [, list, index, rest = ''] = /^(actions|flow\.nodes)\[(\d+)\](.*)/s.exec(path) ?? [];
  const owner = list && (list === 'actions' ? agent.actions : agent.flow?.nodes)?.[Number(index)];
  if (!owner) return { to: tabOf(path), title: titleOf(path, agent) };
  const to = list === 'actions' ? `actions/${owner.id}` : `flow?node=${owner.id}`;
  return { to, title: titleOf(`${list}[${owner.id}]${rest}`, agent) };
}

interface Props {
  draft: Draft;
  /** The draft's own unless given. */
  faults?: Fault[];
  onGo?: () => void;
}

export function FaultList({ draft, faults = draft.agent.faults, onGo }: Props) {
  const navigate = useNavigate();
  async function go(to: string, path: string) {
    onGo?.();
    // The router's own scroll to the top would come after the scroll to the control.
    await navigate(`/agents/${draft.id}/${to}`, { preventScrollReset: true });
    goToControl(path);
  }
  return (
    <Stack gap={6} mah={280} style={{ overflowY: 'auto' }}>
      {faults.map((fault, index) => {
        const { to, title } = placeOf(draft.agent.value, fault.path);
        return (
          <FaultLine key={index} fault={fault} title={title} onGo={() => void go(to, fault.path)}>
            <FaultFix draft={draft} fault={fault} />
          </FaultLine>
        );
      })}
    </Stack>
  );
}
