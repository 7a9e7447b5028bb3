import { Group, Input } from '@mantine/core';
import { type Arg, type Condition, type HttpRequest, type Method, METHODS } from '@wakil/contracts';
import { withSecrets } from '@wakil/placeholders';
import { type ReactNode, useRef } from 'react';
import { useSecrets } from '../api/lists';
import type { Field } from '../forms/field';
import { ChoiceField, NumberField } from '../forms/inputs';
import { MapField } from '../forms/map-field';
import { TemplateField } from '../forms/template-field';
import { t } from '../language/language';
import { WORDS } from '../language/words';
import { MakeSecret } from '../secrets/make-secret';
import { NewSecretButton } from '../secrets/secret-field';
import { Section } from '../shell/page';
import { ConditionList } from './condition-list';

const hasBody = (method: Method = 'GET') => method !== 'GET' && method !== 'DELETE';

export const isWrite = ({ method = 'GET' }: HttpRequest) => method !== 'GET';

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
    [WORDS.arguments]: args.flatMap(({ name }) => (name ? `args.${name}` : [])),
    [WORDS.context]: contextFields.map((name) => `context.${name}`),
    [WORDS.secrets]: secrets.map(({ name }) => `secrets.${name}`),
  };
  // Kept while the method has none, so that a slip of the hand does not cost the body.
  const lastBody = useRef<string>(undefined);
  function setMethod(method: Method = 'GET') {
    if (hasBody(request.value.method)) lastBody.current = request.value.body;
    request.at('method').set(method);
    request.at('body').set(hasBody(method) ? lastBody.current : undefined);
    onMethod?.(method);
  }
  return (
    <Section
      title={t('Request', 'Permintaan', 'リクエスト')}
      about={t(
        'Type {{ to fill in an argument or a secret.',
        'Ketik {{ untuk menyisipkan argumen atau rahasia.',
        '{{ と入力すると引数やシークレットを挿入できます。',
      )}
      control={<NewSecretButton url={request.value.url} />}
    >
      {request.ownError && <Input.Error>{request.ownError}</Input.Error>}
      <Group gap="xs" align="start" wrap="nowrap">
        <ChoiceField<Method>
          w={104}
          label={t('Method', 'Metode', 'メソッド')}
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
      <TemplateField
        code
        label={t('Query', 'Kueri', 'クエリ')}
        placeholder="limit=10&sort=date"
        placeholders={placeholders}
        field={request.at('query')}
      />
      <Input.Wrapper labelElement="div" label={t('Headers', 'Header', 'ヘッダー')}>
        <MapField
          field={request.at('headers')}
          placeholders={placeholders}
          name={[t('Header name', 'Nama header', 'ヘッダー名'), 'Authorization']}
          value={[t('Header value', 'Nilai header', 'ヘッダーの値'), 'Bearer {{…}}']}
          add={t('Add a header', 'Tambah header', 'ヘッダーを追加')}
        />
      </Input.Wrapper>
      {(hasBody(request.value.method) || request.value.body !== undefined) && (
        <TemplateField
          code
          rows={4}
          label={t('Body', 'Isi', 'ボディ')}
          description={t(
            'Left empty, the arguments used nowhere else are sent as JSON.',
            'Jika kosong, argumen yang belum dipakai dikirim sebagai JSON.',
            '空欄の場合、他で使われていない引数をJSONで送ります。',
          )}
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
          label={WORDS.timeout}
          placeholder={String(defaultTimeoutMs)}
          field={request.at('timeoutMs')}
        />
        {(!isWrite(request.value) || request.value.retries !== undefined) && (
          <NumberField
            label={t('Retries', 'Percobaan ulang', '再試行回数')}
            placeholder="2"
            field={request.at('retries')}
          />
        )}
      </div>
    </Section>
  );
}

export const SuccessSection = ({ field }: { field: Field<Condition[] | undefined> }) => (
  <Section
    title={t('Success conditions', 'Syarat berhasil', '成功条件')}
    about={t(
      'All must hold. With no status named, any 2xx will do.',
      'Semua harus terpenuhi. Jika status tidak disebut, 2xx apa pun diterima.',
      'すべて満たすと成功です。ステータスの指定がなければ2xxを成功とします。',
    )}
  >
    <ConditionList field={field} />
  </Section>
);
