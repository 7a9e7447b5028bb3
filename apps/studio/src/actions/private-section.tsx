import { Anchor, Badge, Group, Input, Text } from '@mantine/core';
import type { Arg } from '@wakil/contracts';
import { Link } from 'react-router';
import { Notice } from '../controls/notice';
import { Section } from '../controls/page';
import { knownContext } from '../draft/action-kinds';
import { useDraft } from '../draft/use-draft';
import { append, type Leaf } from '../forms/field';
import { FlagField } from '../forms/inputs';
import { phrases } from '../language/language';

export function PrivateSection({ field, needs = [] }: { field: Leaf<boolean>; needs?: string[] }) {
  const { id, agent } = useDraft();
  const known = knownContext(agent.value);
  const missing = needs.filter((name) => !known.includes(name));
  function askVisitor() {
    append(
      agent.at('context').at('askable'),
      ...missing.map((name): Arg => ({ name, type: 'string', required: true })),
    );
  }
  return (
    <Section
      title={phrases.general.private}
      about={phrases.actions.privateHint}
      control={<FlagField aria-label={phrases.general.private} field={{ ...field, error: undefined }} />}
    >
      {field.error && <Input.Error>{field.error}</Input.Error>}
      {field.value && needs.length > 0 && (
        <Group gap={6}>
          <Text mr={4}>{phrases.actions.needsContext}</Text>
          {needs.map((name) => (
            <Badge key={name} className="code" color={known.includes(name) ? undefined : 'yellow'}>
              {name}
            </Badge>
          ))}
        </Group>
      )}
      {field.value && missing.length > 0 && (
        <Notice button={phrases.actions.askTheVisitor} onPress={askVisitor}>
          {phrases.actions.contextNotSaved(missing.join(', '))} {phrases.actions.orAskTheVisitor}
        </Notice>
      )}
      {field.value && !agent.value.context && (
        <Anchor component={Link} to={`/agents/${id}/context`} size="sm">
          {phrases.actions.setUpLogin}
        </Anchor>
      )}
    </Section>
  );
}
