import { Input, Stack, Switch } from '@mantine/core';
import type { ContextSetting, IdentitySetting } from '@wakil/contracts';
import { type ReactNode, useRef } from 'react';
import { knownContext } from '../actions/action-kinds';
import { ArgTable } from '../calls/arg-table';
import { ConditionList } from '../calls/condition-list';
import type { Field } from '../forms/field';
import { ChoiceField, ListField, type Options, TextField } from '../forms/inputs';
import { MapField } from '../forms/map-field';
import { t } from '../language/language';
import { WORDS } from '../language/words';
import { SecretField } from '../secrets/secret-field';
import { Section } from '../shell/page';
import { useDraft } from './use-draft';

interface OptionalProps<Value> {
  title: string;
  about: string;
  field: Field<Value | undefined>;
  blank: Value;
  children?: ReactNode;
}

/** A setting that is on while it is there. Switching it off and on again brings back what it held. */
function OptionalSection<Value>({ field, blank, children, ...section }: OptionalProps<Value>) {
  const last = useRef(blank);
  function toggle() {
    last.current = field.value ?? last.current;
    field.set(field.value ? undefined : last.current);
  }
  return (
    <Section
      {...section}
      control={<Switch aria-label={section.title} checked={!!field.value} onChange={toggle} />}
    >
      {field.ownError && <Input.Error>{field.ownError}</Input.Error>}
      {field.value && children}
    </Section>
  );
}

const IdentitySection = ({ identity }: { identity: Field<IdentitySetting | undefined> }) => (
  <OptionalSection
    field={identity}
    blank={{ claims: {} }}
    title={t('Login from your site', 'Login dari situs Anda', 'サイト側のログイン')}
    about={t(
      'Your site vouches for a visitor who is logged in there, with a signed token (JWT).',
      'Situs Anda menjamin pengunjung yang sudah masuk dengan token bertanda tangan (JWT).',
      'サイトでログイン済みの訪問者を、署名付きトークン（JWT）で証明します。',
    )}
  >
    <div className="pair">
      <SecretField
        label={t('Signing secret', 'Rahasia penanda tangan', '署名用シークレット')}
        placeholder={WORDS.none}
        field={identity.at('secret')}
      />
      <TextField
        code
        label={t('Or a JWKS URL', 'Atau URL JWKS', 'またはJWKSのURL')}
        field={identity.at('jwksUrl')}
      />
    </div>
    <div className="pair">
      <TextField label={t('Issuer', 'Penerbit', '発行者')} field={identity.at('issuer')} />
      <TextField label={t('Audience', 'Audiens', 'オーディエンス')} field={identity.at('audience')} />
    </div>
    <MapField
      field={identity.at('claims')}
      name={[t('Context field', 'Kolom konteks', 'コンテキストの項目'), 'user_id']}
      value={[WORDS.path, '$.sub']}
      add={t('Add a claim', 'Tambah klaim', 'クレームを追加')}
    />
  </OptionalSection>
);

const LoginSections = ({
  context,
  actions,
  loginArgs,
}: {
  context: Field<ContextSetting | undefined>;
  actions: Options;
  loginArgs: string[];
}) => (
  <>
    <Section
      title={t('Login in the chat', 'Login di obrolan', 'チャット内のログイン')}
      about={t(
        "The login action's arguments become the form, and what it saves from the reply becomes the context.",
        'Argumen aksi login menjadi formulirnya, dan yang disimpan dari balasan menjadi konteks.',
        'ログインアクションの引数がフォームになり、応答から保存した値がコンテキストになります。',
      )}
    >
      <div className="pair">
        <ChoiceField
          label={t('Login action', 'Aksi login', 'ログインアクション')}
          placeholder={WORDS.none}
          options={actions}
          field={context.at('loginAction')}
        />
        <ChoiceField
          label={t('Refresh action', 'Aksi penyegaran', '更新アクション')}
          placeholder={WORDS.none}
          options={actions}
          field={context.at('refreshAction')}
        />
        <ChoiceField
          label={t('Logout action', 'Aksi logout', 'ログアウトアクション')}
          placeholder={WORDS.none}
          options={actions}
          field={context.at('logoutAction')}
        />
      </div>
      {loginArgs.length > 0 && (
        <ChoiceField
          label={t(
            'The argument that names the account',
            'Argumen yang menyebut akun',
            'アカウントを示す引数',
          )}
          placeholder={t(
            'The first that is not sensitive',
            'Yang pertama dan tidak sensitif',
            '機密でない最初の引数',
          )}
          options={loginArgs}
          field={context.at('accountArg')}
        />
      )}
      {context.value?.refreshAction && (
        <Input.Wrapper
          labelElement="div"
          label={t(
            'Besides on a 401, refresh the token when',
            'Selain saat 401, segarkan token ketika',
            '401以外でトークンを更新する条件',
          )}
        >
          <ConditionList field={context.at('staleWhen')} />
        </Input.Wrapper>
      )}
    </Section>
    <OptionalSection
      field={context.at('secondStep')}
      blank={{ action: '' }}
      title={t('Second step', 'Langkah kedua', '2段階目の認証')}
      about={t(
        'After the login, such as a code sent by SMS.',
        'Setelah login, misalnya kode lewat SMS.',
        'SMSのコードなど、ログイン後の確認です。',
      )}
    >
      <ChoiceField
        required
        label={WORDS.action}
        options={actions}
        field={context.at('secondStep').at('action')}
      />
      <Input.Wrapper
        labelElement="div"
        label={t(
          "Skip it when the login's reply meets all of",
          'Lewati jika balasan login memenuhi semua',
          'ログインの応答がすべて満たせば省略',
        )}
      >
        <ConditionList field={context.at('secondStep').at('unless')} />
      </Input.Wrapper>
    </OptionalSection>
  </>
);

export function ContextTab() {
  const { agent } = useDraft();
  const context = agent.at('context');
  const calls = (agent.value.actions ?? []).filter((action) => action.type === 'http');
  const loginArgs =
    calls.find(({ id }) => id === context.value?.loginAction)?.args?.map(({ name }) => name) ?? [];
  return (
    <Stack className="narrow">
      <OptionalSection
        field={context}
        blank={{}}
        title={t('Persistent context', 'Konteks persisten', '永続コンテキスト')}
        about={t(
          'Remembers who the visitor is, so that private actions can call your API as them.',
          'Mengingat siapa pengunjungnya, agar aksi privat dapat memanggil API Anda atas nama mereka.',
          '訪問者が誰かを記憶し、プライベートアクションが本人としてAPIを呼び出せるようにします。',
        )}
      >
        <div className="pair">
          <ChoiceField
            label={t('Mode', 'Mode', 'モード')}
            fallback="persistent"
            options={{
              persistent: t('Persistent: until logout', 'Persisten: sampai logout', '永続：ログアウトまで'),
              expiring: t(
                'Expiring: for a set time',
                'Berjangka: selama waktu tertentu',
                '期限付き：一定期間',
              ),
            }}
            field={context.at('mode')}
          />
          {(context.value?.mode === 'expiring' || context.value?.sessionTtl) && (
            <TextField
              label={t('A login lasts', 'Login berlaku selama', 'ログインの有効期間')}
              placeholder="30d"
              description="15m, 12h, 30d"
              field={context.at('sessionTtl')}
            />
          )}
        </div>
        <ListField
          label={t('Visible to the model', 'Terlihat oleh model', 'モデルに見せる項目')}
          placeholder={WORDS.none}
          options={knownContext(agent.value)}
          description={t(
            'All other context stays hidden from it.',
            'Konteks lainnya tetap tersembunyi.',
            'その他のコンテキストはモデルに渡されません。',
          )}
          field={context.at('visible')}
        />
      </OptionalSection>
      {context.value && (
        <>
          <LoginSections
            context={context}
            actions={Object.fromEntries(calls.map(({ id, name }) => [id, name]))}
            loginArgs={loginArgs.filter(Boolean)}
          />
          <IdentitySection identity={context.at('identity')} />
          <Section
            title={t('Asked of the visitor', 'Ditanyakan ke pengunjung', '訪問者に尋ねる項目')}
            about={t(
              'Context that they type once, when an action first needs it.',
              'Konteks yang diketik sekali, saat pertama kali dibutuhkan aksi.',
              'アクションで初めて必要になったときに、一度だけ入力してもらいます。',
            )}
          >
            <ArgTable field={context.at('askable')} add={t('Add a field', 'Tambah kolom', '項目を追加')} />
          </Section>
        </>
      )}
    </Stack>
  );
}
