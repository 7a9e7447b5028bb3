import { contextOfFilters, type KnowledgeAction, type PageAction } from '@wakil/contracts';
import { ArgTable } from '../calls/arg-table';
import { Snippet } from '../controls/buttons';
import { Section } from '../controls/page';
import { contextPlaceholders } from '../draft/action-kinds';
import { useDraft } from '../draft/use-draft';
import { useRemovals } from '../draft/use-removals';
import type { Field } from '../forms/field';
import { ListField, NumberField, TextField } from '../forms/inputs';
import { FilterList } from '../knowledge/filter-list';
import { SearchFields } from '../knowledge/search-fields';
import { phrases } from '../language/language';
import { ARGS_ABOUT } from './http-sections';
import { PrivateSection } from './private-section';

export function PageSections({ action }: { action: Field<PageAction> }) {
  const { argOf } = useRemovals();
  return (
    <>
      <Section title={phrases.actionTypes.page}>
        <div className="pair">
          <TextField required code label={phrases.actions.registeredAs} field={action.at('function')} />
          <NumberField label={phrases.general.timeout} placeholder="5000" field={action.at('timeoutMs')} />
        </div>
      </Section>
      <PrivateSection field={action.at('private')} />
      <Section title={phrases.general.arguments} about={ARGS_ABOUT}>
        <ArgTable field={action.at('args')} onRemove={argOf(action.value)} />
      </Section>
    </>
  );
}

function registrationOf({ function: name, args = [] }: PageAction): string {
  const reads = args.map(
    (arg) =>
      `    // args${/^[A-Za-z_]\w*$/.test(arg.name) ? `.${arg.name}` : `[${JSON.stringify(arg.name)}]`}: ${arg.type}\n`,
  );
  return `(window.WakilAgentQueue ??= []).push([\n  ${JSON.stringify(name)},\n  async (args) => {\n${reads.join('')}    return { done: true };\n  },\n]);`;
}

export const RegistrationSection = ({ action }: { action: PageAction }) => (
  <div className="beside">
    <Section title={phrases.actions.registrationCode} about={phrases.actions.registrationHint}>
      <Snippet text={registrationOf(action)} />
    </Section>
  </div>
);

export function KnowledgeSections({ action }: { action: Field<KnowledgeAction> }) {
  const { agent } = useDraft();
  return (
    <>
      <Section title={phrases.actionTypes.knowledge}>
        <SearchFields
          sources={action.at('sources')}
          topK={action.at('topK')}
          minScore={action.at('minScore')}
        />
        <TextField
          rows={2}
          label={phrases.actions.queryHint}
          placeholder={phrases.actions.queryHintExample}
          field={action.at('queryHint')}
        />
      </Section>
      <PrivateSection field={action.at('private')} needs={contextOfFilters(action.value.filters)} />
      <Section title={phrases.search.filters} about={phrases.search.filtersHint}>
        <FilterList
          placeholders={contextPlaceholders(agent.value, action.value.private)}
          field={action.at('filters')}
        />
        <ListField
          label={phrases.search.filterable}
          description={phrases.search.filterableHint}
          placeholder={phrases.args.optionsHint}
          split={['\n']}
          field={action.at('filterable')}
        />
      </Section>
    </>
  );
}
