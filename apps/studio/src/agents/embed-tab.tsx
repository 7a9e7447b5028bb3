import { Alert, Stack } from '@mantine/core';
import { Info } from 'lucide-react';
import { AddressSnippet } from '../controls/address-snippet';
import { Section } from '../controls/page';
import { useDraft } from '../draft/use-draft';
import { keepingOnly } from '../forms/hosts';
import { ChoiceField, FlagField, ListField } from '../forms/inputs';
import { useForm } from '../forms/use-form';
import { LANGUAGE_NAMES, phrases } from '../language/language';
import { McpSection } from './mcp-section';

export function EmbedTab() {
  const { id, agent, stored } = useDraft();
  const look = useForm<{ theme?: string; language?: string }>({});
  const attributes = Object.entries({ agent: id, ...look.value }).map(
    ([name, value]) => ` data-${name}="${value}"`,
  );
  return (
    <Stack className="narrow">
      <Section title={phrases.embed.title} about={phrases.embed.intro}>
        <FlagField label={phrases.embed.letVisitorsChat} field={agent.at('embed').at('published')} />
        <ListField
          label={phrases.embed.allowedOrigins}
          placeholder="https://www.shop.example"
          description={phrases.embed.allowedOriginsHint}
          field={keepingOnly('origin', agent.at('allowedOrigins'))}
        />
      </Section>
      <Section title={phrases.embed.snippet} about={phrases.embed.snippetHint}>
        <div className="pair">
          <ChoiceField
            label={phrases.embed.theme}
            placeholder={phrases.embed.visitorsTheme}
            options={{ light: phrases.embed.lightTheme, dark: phrases.embed.darkTheme }}
            field={look.at('theme')}
          />
          <ChoiceField
            label={phrases.general.language}
            placeholder={phrases.embed.agentsLanguage}
            options={LANGUAGE_NAMES}
            field={look.at('language')}
          />
        </div>
        <AddressSnippet
          textAt={(origin) => `<script src="${origin}/widget.js"${attributes.join('')} async></script>`}
        />
        {!stored.publishedVersion && (
          <Alert icon={<Info />} p="sm">
            {phrases.embed.hiddenUntilPublished}
          </Alert>
        )}
      </Section>
      <McpSection />
    </Stack>
  );
}
