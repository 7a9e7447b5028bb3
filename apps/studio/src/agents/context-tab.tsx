import { Input, Stack } from '@mantine/core';
import { type ContextSetting, type IdentitySetting, loginsExpire } from '@wakil/contracts';
import { ArgTable } from '../calls/arg-table';
import { ConditionList } from '../calls/condition-list';
import { Notice } from '../controls/notice';
import { Section } from '../controls/page';
import { knownContext } from '../draft/action-kinds';
import { useDraft } from '../draft/use-draft';
import { useRemovals } from '../draft/use-removals';
import type { Field } from '../forms/field';
import { ChoiceField, FlagField, ListField, type Options, TextField } from '../forms/inputs';
import { MapField } from '../forms/map-field';
import { SwitchedSection } from '../forms/switched-section';
import { phrases } from '../language/language';
import { MODE_NAMES } from '../language/value-names';
import { SecretField } from '../secrets/secret-field';
import { OAuthSection } from './oauth-section';

function IdentitySection({ identity }: { identity: Field<IdentitySetting | undefined> }) {
  const { contextField, login } = useRemovals();
  return (
    <SwitchedSection
      field={identity}
      onSwitchOff={login('identity')}
      blank={{ claims: {} }}
      title={phrases.context.siteLogin}
      about={phrases.context.siteLoginHint}
    >
      <div className="pair">
        <SecretField
          label={phrases.context.signingSecret}
          placeholder={phrases.general.none}
          field={identity.at('secret')}
        />
        <TextField code label={phrases.context.jwksUrl} field={identity.at('jwksUrl')} />
      </div>
      <div className="pair">
        <TextField label={phrases.context.issuer} field={identity.at('issuer')} />
        <TextField label={phrases.general.audience} field={identity.at('audience')} />
      </div>
      <MapField
        field={identity.at('claims')}
        name={[phrases.context.field, 'user_id']}
        value={[phrases.general.path, '$.sub']}
        add={phrases.context.addClaim}
        onRemove={contextField}
      />
    </SwitchedSection>
  );
}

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
    <Section title={phrases.context.chatLogin} about={phrases.context.chatLoginHint}>
      <div className="pair">
        <ChoiceField
          label={phrases.context.loginAction}
          placeholder={phrases.general.none}
          options={actions}
          field={context.at('loginAction')}
        />
        <ChoiceField
          label={phrases.context.refreshAction}
          placeholder={phrases.general.none}
          options={actions}
          field={context.at('refreshAction')}
        />
      </div>
      {context.value?.refreshAction && !loginsExpire(context.value) && (
        <Notice button={phrases.context.useExpiring} onPress={() => context.at('mode').set('expiring')}>
          {phrases.context.refreshUnused}
        </Notice>
      )}
      <div className="pair">
        <ChoiceField
          label={phrases.context.logoutAction}
          placeholder={phrases.general.none}
          options={actions}
          field={context.at('logoutAction')}
        />
        <ChoiceField
          label={phrases.context.preLoginAction}
          placeholder={phrases.general.none}
          options={actions}
          field={context.at('preLoginAction')}
        />
      </div>
      <FlagField
        label={phrases.context.cookies}
        description={phrases.context.cookiesHint}
        field={context.at('cookies')}
      />
      {loginArgs.length > 0 && (
        <ChoiceField
          label={phrases.context.accountArg}
          placeholder={phrases.context.accountArgDefault}
          options={loginArgs}
          field={context.at('accountArg')}
        />
      )}
      {(context.value?.refreshAction ?? context.value?.oauth) && (
        <Input.Wrapper labelElement="div" label={phrases.context.refreshWhen}>
          <ConditionList field={context.at('staleWhen')} />
        </Input.Wrapper>
      )}
    </Section>
    <SwitchedSection
      field={context.at('secondStep')}
      blank={{ action: '' }}
      title={phrases.context.secondStep}
      about={phrases.context.secondStepHint}
    >
      <ChoiceField
        required
        label={phrases.general.action}
        options={actions}
        field={context.at('secondStep').at('action')}
      />
      <Input.Wrapper labelElement="div" label={phrases.context.skipSecondStepWhen}>
        <ConditionList field={context.at('secondStep').at('unless')} />
      </Input.Wrapper>
    </SwitchedSection>
  </>
);

export function ContextTab() {
  const { agent } = useDraft();
  const { contextField, login } = useRemovals();
  const context = agent.at('context');
  const calls = (agent.value.actions ?? []).filter((action) => action.type === 'http');
  const loginArgs =
    calls.find(({ id }) => id === context.value?.loginAction)?.args?.map(({ name }) => name) ?? [];
  return (
    <Stack className="narrow">
      <SwitchedSection
        field={context}
        blank={{}}
        onSwitchOff={login()}
        title={phrases.context.title}
        about={phrases.context.intro}
      >
        <div className="pair">
          <ChoiceField
            label={phrases.context.mode}
            description={phrases.context.modeHint}
            fallback={context.value?.oauth ? 'expiring' : 'persistent'}
            options={MODE_NAMES}
            field={context.at('mode')}
          />
          {(loginsExpire(context.value) || context.value?.sessionTtl) && (
            <TextField
              label={phrases.context.loginLasts}
              placeholder="30d"
              description="15m, 12h, 30d"
              field={context.at('sessionTtl')}
            />
          )}
        </div>
        <ListField
          label={phrases.context.visible}
          placeholder={phrases.general.none}
          options={knownContext(agent.value)}
          description={phrases.context.visibleHint}
          field={context.at('visible')}
        />
      </SwitchedSection>
      {context.value && (
        <>
          <LoginSections
            context={context}
            actions={Object.fromEntries(calls.map(({ id, name }) => [id, name]))}
            loginArgs={loginArgs.filter(Boolean)}
          />
          <OAuthSection oauth={context.at('oauth')} />
          <IdentitySection identity={context.at('identity')} />
          <Section title={phrases.context.asked} about={phrases.context.askedHint}>
            <ArgTable field={context.at('askable')} add={phrases.context.addField} onRemove={contextField} />
          </Section>
        </>
      )}
    </Stack>
  );
}
