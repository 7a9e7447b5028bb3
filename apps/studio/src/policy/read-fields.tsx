import type { Agent, LookupSetting } from '@wakil/contracts';
import { onlyReads } from '@wakil/rules';
import { ArgumentFields } from '../calls/argument-fields';
import { runnableIn } from '../draft/action-kinds';
import type { Field } from '../forms/field';
import { ChoiceField } from '../forms/inputs';
import type { Placeholders } from '../forms/template-field';
import { phrases } from '../language/language';

interface Props {
  label: string;
  placeholder?: string;
  required?: boolean;
  agent: Agent;
  /** The action whose policy it is. */
  ownerId: string;
  read: Field<Partial<LookupSetting> | undefined>;
  variables: Placeholders;
}

/** The action that a lookup or settling asks, and its arguments. */
export function ReadFields({ agent, ownerId, read, variables, ...input }: Props) {
  const runnable = runnableIn(agent);
  const reads =
    agent.actions?.filter((one) => one.id in runnable && one.id !== ownerId && onlyReads(one)) ?? [];
  return (
    <>
      <ChoiceField
        {...input}
        options={Object.fromEntries(reads.map(({ id, name }) => [id, name]))}
        field={read.at('action')}
      />
      <ArgumentFields
        label={phrases.general.arguments}
        args={read.at('args')}
        actionId={read.value?.action}
        agent={agent}
        variables={variables}
      />
    </>
  );
}
