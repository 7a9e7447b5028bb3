import { Input } from '@mantine/core';
import { type HttpAction, isWriteRequest, type Method } from '@wakil/contracts';
import { ArgTable } from '../calls/arg-table';
import { RequestSection, SuccessSection } from '../calls/request-sections';
import { Notice } from '../controls/notice';
import { Section } from '../controls/page';
import { knownContext, needsOf } from '../draft/action-kinds';
import { useDraft } from '../draft/use-draft';
import { useRemovals } from '../draft/use-removals';
import { append, type Field } from '../forms/field';
import { partOf } from '../forms/hosts';
import { ListField } from '../forms/inputs';
import { MapField } from '../forms/map-field';
import { phrases } from '../language/language';
import { PrivateSection } from './private-section';

export const ARGS_ABOUT = phrases.actions.argsHint;
export const KEPT_FIELDS = phrases.actions.fieldsToKeep;
export const SAVE_TO_CONTEXT = phrases.actions.saveToContext;

function HostNotice({ url }: { url: Field<string> }) {
  const hosts = useDraft().agent.at('allowedHosts');
  const host = partOf(url.value, 'hostname');
  if (!host || hosts.value?.some((allowed) => allowed.toLowerCase() === host)) return null;
  function allow(host: string) {
    append(hosts, host);
    // Clears the fault that the host was.
    url.set(url.value);
  }
  return (
    <Notice button={phrases.actions.allowThisHost} onPress={() => allow(host)}>
      {phrases.actions.hostNotAllowed(host)}
    </Notice>
  );
}

export function HttpSections({ action }: { action: Field<HttpAction> }) {
  const { agent } = useDraft();
  const removals = useRemovals();
  const contextFields = action.value.private ? knownContext(agent.value) : undefined;
  function confirmWrites(method: Method) {
    if (method !== 'GET' && !isWriteRequest(action.value.request) && action.value.confirm)
      action.at('confirm').at('enabled').set(true);
  }
  return (
    <>
      <RequestSection
        request={action.at('request')}
        args={action.value.args}
        contextFields={contextFields}
        defaultTimeoutMs={5000}
        onMethod={confirmWrites}
      >
        <HostNotice url={action.at('request').at('url')} />
      </RequestSection>
      <Section title={phrases.general.arguments} about={ARGS_ABOUT}>
        <ArgTable
          field={action.at('args')}
          contextFields={contextFields}
          onRemove={removals.argOf(action.value)}
        />
      </Section>
      <PrivateSection field={action.at('private')} needs={needsOf(action.value, agent.value).context} />
      <SuccessSection field={action.at('success')} />
      <Section title={phrases.actions.reply}>
        <ListField
          split={['\n']}
          label={KEPT_FIELDS}
          placeholder={phrases.actions.wholeReply}
          description={phrases.actions.fieldsToKeepHint}
          field={action.at('fields')}
        />
        <Input.Wrapper
          labelElement="div"
          label={SAVE_TO_CONTEXT}
          description={`${phrases.actions.saveToContextHint} ${phrases.actions.expiryHint}`}
        >
          <MapField
            field={action.at('saveToContext')}
            name={[phrases.context.field, 'token']}
            value={[phrases.general.path, '$.access_token']}
            add={phrases.context.addField}
            onRemove={removals.contextField}
          />
        </Input.Wrapper>
      </Section>
    </>
  );
}
