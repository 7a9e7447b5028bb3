import { TextInput } from '@mantine/core';
import { type LookupSetting, MAX_LOOKUPS } from '@wakil/contracts';
import { RESERVED } from '@wakil/rules';
import { useState } from 'react';
import { AddButton } from '../controls/buttons';
import { Section } from '../controls/page';
import { askIfUsed } from '../draft/ask-if-used';
import { usersOfLookup } from '../draft/dependents';
import { renameLookup, withKeyRenamed } from '../draft/rename-lookup';
import type { Field } from '../forms/field';
import { CODE } from '../forms/inputs';
import { OwnError } from '../forms/own-error';
import { TemplateField } from '../forms/template-field';
import { phrases } from '../language/language';
import { ItemBox } from './item-box';
import { LookupTest } from './lookup-test';
import { ReadFields } from './read-fields';
import { type PolicyProps, usePolicy } from './use-policy';
import { passedOf, shownOf } from './variables';

const NAME = /^[A-Za-z]\w{0,63}$/;

/** The name changes when the field is left, since a half-typed one could be another variable's. */
function LookupName({ action, name }: PolicyProps & { name: string }) {
  const { sample } = usePolicy(action.value);
  const [typed = name, setTyped] = useState<string>();
  const isTaken = typed !== name && Object.hasOwn(action.value.lookups ?? {}, typed);
  const isUnfit = !NAME.test(typed) || RESERVED.includes(typed);
  function rename() {
    if (isTaken || isUnfit) return;
    setTyped(undefined);
    if (typed === name) return;
    action.set(renameLookup(action.value, name, typed));
    sample.at('lookups').set(withKeyRenamed(sample.value?.lookups ?? {}, name, typed));
    for (const section of ['approval', 'settle'] as const) {
      const setAside = action.at(section).setAside();
      for (const [state, setting] of setAside)
        setAside.set(state, renameLookup({ [section]: setting }, name, typed)[section]);
    }
  }
  return (
    <TextInput
      {...CODE}
      label={phrases.policy.lookupName}
      value={typed}
      error={isTaken ? phrases.forms.alreadyInUse : isUnfit && phrases.policy.badLookupName}
      onChange={({ target }) => setTyped(target.value)}
      onBlur={rename}
      onKeyDown={({ key }) => key === 'Enter' && rename()}
    />
  );
}

export function LookupsSection({ action }: PolicyProps) {
  const { agent, sample, variables } = usePolicy(action.value);
  const lookups = action.at('lookups');
  const names = Object.keys(lookups.value ?? {});
  function add() {
    let name = 'lookup';
    for (let count = 2; names.includes(name); count++) name = `lookup${count}`;
    lookups.at(name).set({ action: '' });
  }
  function remove(name: string) {
    if (names.length > 1) lookups.at(name).set(undefined);
    else lookups.set(undefined);
    sample.at('lookups').at(name).set(undefined);
  }
  return (
    <Section title={phrases.policy.lookups} about={phrases.policy.lookupsHint}>
      {names.map((name, index) => {
        const lookup = lookups.at(name);
        const others = variables.filter(({ group }) => group !== name);
        return (
          <ItemBox
            key={index}
            name={name}
            field={lookup}
            onRemove={() => askIfUsed(name, usersOfLookup(action.value, name), () => remove(name), agent)}
          >
            <LookupName action={action} name={name} />
            <ReadFields
              required
              label={phrases.general.action}
              agent={agent}
              ownerId={action.value.id}
              read={lookup as Field<Partial<LookupSetting> | undefined>}
              variables={passedOf(others)}
            />
            <TemplateField
              label={phrases.policy.ifNotFound}
              placeholders={shownOf(others)}
              field={lookup.at('otherwise')}
            />
            <LookupTest action={action.value} name={name} />
          </ItemBox>
        );
      })}
      <OwnError field={lookups} />
      <AddButton disabled={names.length >= MAX_LOOKUPS} onClick={add}>
        {phrases.policy.addLookup}
      </AddButton>
    </Section>
  );
}
