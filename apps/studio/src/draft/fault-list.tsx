import { Anchor, Stack, Text } from '@mantine/core';
import type { Fault } from '@wakil/client';
import { type Agent, CHANNEL_NAMES } from '@wakil/contracts';
import { Link } from 'react-router';
import { sentence } from '../forms/field';
import { phrases } from '../language/language';
import { titleOf } from './setting-names';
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
function placeOf({ actions, flow, channels }: Agent, path: string): { to: string; name: string } {
  const [, list, index, field] = /^(actions|flow\.nodes|channels)\[(\d+)\]\.?(.*)/.exec(path) ?? [];
  const [action, node] = [actions?.[Number(index)], flow?.nodes[Number(index)]];
  if (list === 'actions' && action)
    return { to: `actions/${action.id}`, name: `${action.name} › ${field ?? ''}` };
  const channel = list === 'channels' && channels?.[Number(index)];
  if (channel)
    return { to: 'channels', name: CHANNEL_NAMES[channel.type] + (field ? ` › ${titleOf(field)}` : '') };
  if (list === 'flow.nodes' && node)
    return { to: `flow?node=${node.id}`, name: `${phrases.general.flow} › ${node.id} › ${field ?? ''}` };
  return { to: tabOf(path), name: path };
}

interface Props {
  draft: Draft;
  /** The draft's own unless given. */
  faults?: Fault[];
  onGo?: () => void;
}

export const FaultList = ({ draft: { id, agent }, faults = agent.faults, onGo }: Props) => (
  <Stack gap={6} mah={280} style={{ overflowY: 'auto' }}>
    {faults.map(({ path, message }, index) => {
      const { to, name } = placeOf(agent.value, path);
      return (
        <Text key={index} className="wraps">
          <Anchor
            component={Link}
            to={`/agents/${id}/${to}`}
            onClick={onGo}
            c="inherit"
            fw={600}
            underline="always"
            mr={8}
          >
            {name}
          </Anchor>
          {sentence(message)}
        </Text>
      );
    })}
  </Stack>
);
