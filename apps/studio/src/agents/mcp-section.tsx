import { AddressSnippet } from '../controls/address-snippet';
import { Section } from '../controls/page';
import { useDraft } from '../draft/use-draft';
import { keepingOnly } from '../forms/hosts';
import { FlagField, ListField } from '../forms/inputs';
import { phrases } from '../language/language';

export function McpSection() {
  const { id, agent } = useDraft();
  const mcp = agent.at('mcp');
  return (
    <Section title={phrases.mcp.title} about={phrases.mcp.intro}>
      <AddressSnippet textAt={(origin) => `${origin}/mcp/${id}`} />
      <FlagField label={phrases.mcp.oauth} description={phrases.mcp.oauthHint} field={mcp.at('oauth')} />
      {mcp.value?.oauth && (
        <ListField
          label={phrases.mcp.clientHosts}
          placeholder="chatgpt.com"
          description={phrases.mcp.clientHostsHint}
          field={keepingOnly('hostname', mcp.at('clientHosts'))}
        />
      )}
    </Section>
  );
}
