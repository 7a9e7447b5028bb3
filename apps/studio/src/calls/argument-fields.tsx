import { Divider } from '@mantine/core';
import type { Agent } from '@wakil/contracts';
import type { Json, JsonObject } from '@wakil/json';
import { argsOf } from '../draft/action-kinds';
import type { Field } from '../forms/field';
import { readLoosely, showLoosely } from '../forms/loose-json';
import { OwnError } from '../forms/own-error';
import { type Placeholders, TemplateField } from '../forms/template-field';
import { useTyped } from '../forms/use-typed';

function ArgField({
  field,
  isText,
  ...input
}: {
  field: Field<Json | undefined>;
  isText: boolean;
  label: string;
  description?: string;
  placeholders: Placeholders;
}) {
  const [value, set] = useTyped<Json, string | undefined>(
    field,
    (json) => (json === undefined || typeof json === 'string' ? json : showLoosely(json)),
    (text) => (text === undefined || isText ? text : readLoosely(text)),
  );
  return <TemplateField code {...input} field={{ ...field, value, set }} />;
}

interface ArgumentsProps {
  label: string;
  args: Field<JsonObject | undefined>;
  actionId?: string;
  agent: Agent;
  variables: Placeholders;
}

/** One input for each argument that the action declares, and for any other that the node still has. */
export function ArgumentFields({ label, args, actionId, agent, variables }: ArgumentsProps) {
  const action = agent.actions?.find(({ id }) => id === actionId);
  const declared = action ? argsOf(action, agent) : [];
  return (
    <>
      {declared.length > 0 && <Divider labelPosition="left" label={label} />}
      {[...new Set([...declared.map(({ name }) => name), ...Object.keys(args.value ?? {})])].map((name) => {
        const arg = declared.find((one) => one.name === name);
        return (
          <ArgField
            key={name}
            label={name}
            description={arg?.description}
            isText={arg?.type === 'string'}
            placeholders={variables}
            field={args.at(name)}
          />
        );
      })}
      <OwnError field={args} />
    </>
  );
}
