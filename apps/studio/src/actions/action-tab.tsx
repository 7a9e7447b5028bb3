import { Anchor, Badge, Group, Stack } from '@mantine/core';
import type { HttpAction, KnowledgeAction, PageAction } from '@wakil/contracts';
import { ArrowLeft, Zap } from 'lucide-react';
import { Link, useParams } from 'react-router';
import { Section } from '../controls/page';
import { Empty } from '../controls/states';
import { useDraft } from '../draft/use-draft';
import { type Field, itemsOf } from '../forms/field';
import { TextField } from '../forms/inputs';
import { OwnError } from '../forms/own-error';
import { phrases } from '../language/language';
import { PolicySections } from '../policy/policy-sections';
import { ActionTest } from './action-test';
import { DirectSection } from './direct-section';
import { HttpSections } from './http-sections';
import { KnowledgeSections, PageSections, RegistrationSection } from './other-sections';

export function ActionTab() {
  const { actionId } = useParams();
  const { id, agent } = useDraft();
  const action = itemsOf(agent.at('actions')).find(({ value }) => value.id === actionId);
  const back = (
    <Anchor component={Link} to={`/agents/${id}/actions`} size="sm" w="fit-content">
      <Group gap={4}>
        <ArrowLeft />
        {phrases.actions.allActions}
      </Group>
    </Anchor>
  );
  if (!action)
    return (
      <Empty icon={Zap} title={phrases.actions.notInDraft}>
        {back}
      </Empty>
    );
  const { type } = action.value;
  return (
    <Stack key={actionId} gap="sm">
      {back}
      <div className="split">
        <Stack>
          <Section
            title={action.value.name || action.value.id}
            control={
              <Badge color="gray" data-path={action.at('type').path} tabIndex={-1}>
                {phrases.actionTypes[type]}
              </Badge>
            }
          >
            <OwnError field={action} />
            <div className="pair">
              <TextField required label={phrases.general.name} field={action.at('name')} />
              <TextField code readOnly label={phrases.general.id} field={action.at('id')} />
            </div>
            <TextField
              rows={2}
              label={phrases.actions.whenToUseIt}
              placeholder={phrases.actions.descriptionExample}
              description={phrases.actions.descriptionHint}
              field={action.at('whenToUse')}
            />
          </Section>
          {type === 'http' && <HttpSections action={action as Field<HttpAction>} />}
          {type === 'page' && <PageSections action={action as Field<PageAction>} />}
          {type === 'knowledge' && <KnowledgeSections action={action as Field<KnowledgeAction>} />}
          <PolicySections action={action} />
          <DirectSection action={action} />
        </Stack>
        {type === 'http' && <ActionTest action={action as Field<HttpAction>} />}
        {action.value.type === 'page' && <RegistrationSection action={action.value} />}
      </div>
    </Stack>
  );
}
