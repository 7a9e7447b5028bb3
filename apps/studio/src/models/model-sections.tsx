import type { ModelSetting } from '@wakil/contracts';
import { useState } from 'react';
import { Section } from '../controls/page';
import type { Field } from '../forms/field';
import { FlagField, NumberField } from '../forms/inputs';
import { phrases } from '../language/language';
import { ModelFields } from './model-fields';
import { ModelTest } from './model-test';

export function ModelSections({ model }: { model: Field<ModelSetting | undefined> }) {
  const fallback = model.at('fallback');
  // What was typed comes back when it is switched on again.
  const [switchedOff, setSwitchedOff] = useState(fallback.value);
  function switchFallback(isOn?: boolean) {
    setSwitchedOff(fallback.value);
    fallback.set(isOn ? (switchedOff ?? {}) : undefined);
  }
  return (
    <>
      <Section title={phrases.models.model} about={phrases.models.modelHint}>
        <ModelFields model={model} />
        <div className="pair">
          <NumberField label={phrases.models.dailyTokenLimit} field={model.at('dailyTokens')} />
        </div>
        <ModelTest model={model} />
      </Section>
      <Section
        title={phrases.models.second}
        about={phrases.models.secondHint}
        control={
          <FlagField
            aria-label={phrases.models.useSecond}
            field={{ value: !!fallback.value, set: switchFallback }}
          />
        }
      >
        {fallback.value && (
          <>
            <ModelFields model={fallback} />
            <ModelTest model={fallback} />
          </>
        )}
      </Section>
    </>
  );
}
