import { Group, Input } from '@mantine/core';
import {
  type Arg,
  type Condition,
  type HttpRequest,
  isWriteRequest,
  type Method,
  METHODS,
} from '@wakil/contracts';
import { withSecrets } from '@wakil/placeholders';
import type { ReactNode } from 'react';
import { useSecrets } from '../api/lists';
import { Section } from '../controls/page';
import type { Field } from '../forms/field';
import { ChoiceField, FlagField, NumberField } from '../forms/inputs';
import { MapField } from '../forms/map-field';
import { OwnError } from '../forms/own-error';
import { switchChoice } from '../forms/switching';
import { TemplateField } from '../forms/template-field';
import { phrases } from '../language/language';
import { MakeSecret } from '../secrets/make-secret';
import { NewSecretButton } from '../secrets/secret-field';
import { AuthenticationSection } from './authentication-section';
import { ConditionList } from './condition-list';

const hasBody = (method: Method = 'GET') => method !== 'GET' && method !== 'DELETE';

const COMPUTED = ['run.id', 'request.time', 'request.nonce', 'request.method', 'request.host'];
const FOR_SIGNING = ['path', 'query', 'target', 'body', 'body | sha256', 'signature'].map(
  (name) => `request.${name}`,
);

interface RequestProps {
  request: Field<HttpRequest>;
  args?: Arg[];
  contextFields?: string[];
  defaultTimeoutMs: number;
  onMethod?: (method: Method) => void;
  /** Shown under the URL. */
  children?: ReactNode;
}

export function RequestSection({
  request,
  args = [],
  contextFields = [],
  defaultTimeoutMs,
  onMethod,
  children,
}: RequestProps) {
  const secrets = useSecrets().data ?? [];
  const placeholders = {
    [phrases.general.arguments]: args.flatMap(({ name }) => (name ? `args.${name}` : [])),
    [phrases.general.context]: contextFields.map((name) => `context.${name}`),
    [phrases.general.secrets]: secrets.map(({ name }) => `secrets.${name}`),
    [phrases.request.title]: request.value.sign ? [...COMPUTED, ...FOR_SIGNING] : COMPUTED,
  };
  function setMethod(method: Method = 'GET') {
    request.at('method').set(method);
    const { method: before = 'GET' } = request.value;
    const kindOf = (one: Method) => (hasBody(one) ? 'with a body' : 'without');
    switchChoice(request.at('body'), kindOf(before), kindOf(method), undefined);
    switchChoice(request.at('readOnly'), before, method, undefined);
    onMethod?.(method);
  }
  return (
    <>
      <Section
        title={phrases.request.title}
        about={phrases.request.placeholderHint}
        control={<NewSecretButton url={request.value.url} />}
      >
        <OwnError field={request} />
        <Group gap="xs" align="start" wrap="nowrap">
          <ChoiceField<Method>
            w={104}
            label={phrases.request.method}
            fallback="GET"
            options={METHODS}
            field={{ ...request.at('method'), set: setMethod }}
          />
          <TemplateField
            required
            code
            flex={1}
            label="URL"
            placeholder="https://api.shop.example/…"
            placeholders={placeholders}
            field={request.at('url')}
          />
        </Group>
        {children}
        {(request.value.method === 'POST' || request.value.readOnly) && (
          <FlagField
            label={phrases.request.readOnly}
            description={phrases.request.readOnlyHint}
            field={request.at('readOnly')}
          />
        )}
        <TemplateField
          code
          label={phrases.general.query}
          placeholder="limit=10&sort=date"
          placeholders={placeholders}
          field={request.at('query')}
        />
        <Input.Wrapper labelElement="div" label={phrases.request.headers}>
          <MapField
            field={request.at('headers')}
            placeholders={placeholders}
            name={[phrases.request.headerName, 'Authorization']}
            value={[phrases.request.headerValue, 'Bearer {{…}}']}
            add={phrases.request.addHeader}
          />
        </Input.Wrapper>
        {(hasBody(request.value.method) || request.value.body !== undefined) && (
          <TemplateField
            code
            rows={4}
            label={phrases.request.body}
            description={phrases.request.bodyHint}
            placeholders={placeholders}
            field={request.at('body')}
          />
        )}
        <MakeSecret<HttpRequest>
          field={{ ...request, set: (mended) => mended && request.set(mended) }}
          mend={withSecrets}
        />
        <div className="pair">
          <NumberField
            label={phrases.general.timeout}
            placeholder={String(defaultTimeoutMs)}
            field={request.at('timeoutMs')}
          />
          {(!isWriteRequest(request.value) || request.value.retries !== undefined) && (
            <NumberField label={phrases.request.retries} placeholder="2" field={request.at('retries')} />
          )}
        </div>
      </Section>
      <AuthenticationSection request={request} placeholders={placeholders} />
    </>
  );
}

export const SuccessSection = ({ field }: { field: Field<Condition[] | undefined> }) => (
  <Section title={phrases.request.successConditions} about={phrases.request.successConditionsHint}>
    <ConditionList field={field} />
  </Section>
);
