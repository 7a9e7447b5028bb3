import type { ModelSetting } from '@wakil/contracts';
import { Section } from '../controls/page';
import type { Field } from '../forms/field';
import { NumberField } from '../forms/inputs';
import { SwitchedSection } from '../forms/switched-section';
import { phrases } from '../language/language';
import { ModelFields } from './model-fields';
import { ModelTest } from './model-test';

export function ModelSections({ model }: { model: Field<ModelSetting | undefined> }) {
  const fallback = model.at('fallback');
  return (
    <>
      <Section title={phrases.models.model} about={phrases.models.modelHint}>
        <ModelFields model={model} />
        <div className="pair">
          <NumberField label={phrases.models.dailyTokenLimit} field={model.at('dailyTokens')} />
        </div>
        <ModelTest model={model} />
      </Section>
      <SwitchedSection
        title={phrases.models.second}
        about={phrases.models.secondHint}
        switchLabel={phrases.models.useSecond}
        field={fallback}
        blank={{}}
      >
        <ModelFields model={fallback} />
        <ModelTest model={fallback} />
      </SwitchedSection>
    </>
  );
}
