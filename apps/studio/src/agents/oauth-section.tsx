import { Input, Stack, Switch } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { unwrap } from '@wakil/client';
import type { OAuthSetting } from '@wakil/contracts';
import { useState } from 'react';
import { api } from '../api/api';
import { Snippet } from '../controls/buttons';
import { useDraft } from '../draft/use-draft';
import { useRemovals } from '../draft/use-removals';
import type { Field } from '../forms/field';
import { ChoiceField, ListField, TextField } from '../forms/inputs';
import { MapField } from '../forms/map-field';
import { SwitchedSection } from '../forms/switched-section';
import { switchChoice } from '../forms/switching';
import { phrases } from '../language/language';
import { SecretField } from '../secrets/secret-field';

interface Props {
  oauth: Field<OAuthSetting | undefined>;
}

function RedirectAddress() {
  const { id: agentId } = useDraft();
  const { data } = useQuery({
    queryKey: ['redirect address', agentId],
    queryFn: () =>
      unwrap(api.GET('/v1/sessions/oauth/addresses/{agentId}', { params: { path: { agentId } } })),
  });
  return (
    <Input.Wrapper
      labelElement="div"
      label={phrases.oauth.redirectUrl}
      description={phrases.oauth.redirectUrlHint}
    >
      <Snippet text={data?.redirectUrl ?? '…'} />
    </Input.Wrapper>
  );
}

const ENDPOINTS = {
  authorizationUrl: phrases.oauth.authorizationUrl,
  tokenUrl: phrases.secrets.tokenUrl,
  userinfoUrl: phrases.oauth.userinfoUrl,
  revocationUrl: phrases.oauth.revocationUrl,
};
const ENDPOINT_NAMES = Object.keys(ENDPOINTS) as (keyof typeof ENDPOINTS)[];

/** They are shown for as long as any has a value, so that none is in force unseen. */
function Endpoints({ oauth }: Props) {
  const [isWanted, setWanted] = useState(false);
  const isShown = isWanted || ENDPOINT_NAMES.some((name) => oauth.value?.[name]);
  function toggle() {
    setWanted(!isShown);
    const [from, to] = isShown ? ['own', 'discovered'] : ['discovered', 'own'];
    for (const name of ENDPOINT_NAMES) switchChoice(oauth.at(name), from, to, undefined);
  }
  return (
    <>
      <Switch label={phrases.oauth.ownEndpoints} checked={isShown} onChange={toggle} />
      {isShown && (
        <Stack onFocus={() => setWanted(true)}>
          {ENDPOINT_NAMES.map((name) => (
            <TextField code key={name} label={ENDPOINTS[name]} field={oauth.at(name)} />
          ))}
        </Stack>
      )}
    </>
  );
}

export function OAuthSection({ oauth }: Props) {
  const { contextField, login } = useRemovals();
  return (
    <SwitchedSection
      field={oauth}
      onSwitchOff={login('oauth')}
      blank={{ clientId: '' }}
      title={phrases.oauth.title}
      about={phrases.oauth.intro}
    >
      <RedirectAddress />
      <TextField
        code
        label={phrases.context.issuer}
        description={phrases.oauth.issuerHint}
        placeholder="https://id.bank.example"
        field={oauth.at('issuer')}
      />
      <Endpoints oauth={oauth} />
      <div className="pair">
        <TextField code required label={phrases.secrets.clientId} field={oauth.at('clientId')} />
        <SecretField
          label={phrases.secrets.clientSecret}
          placeholder={phrases.general.none}
          name="CLIENT_SECRET"
          url={oauth.value?.tokenUrl ?? oauth.value?.issuer}
          field={oauth.at('secret')}
        />
      </div>
      <div className="pair">
        <TextField code label={phrases.secrets.scopes} placeholder="openid" field={oauth.at('scope')} />
        <ChoiceField
          label={phrases.secrets.sendCredentialsIn}
          fallback="basic"
          options={{ basic: phrases.secrets.basicHeader, body: phrases.secrets.body }}
          field={oauth.at('clientAuth')}
        />
      </div>
      <TextField code label={phrases.oauth.subject} placeholder="$.sub" field={oauth.at('subject')} />
      <Input.Wrapper labelElement="div" label={phrases.oauth.claims} description={phrases.oauth.claimsHint}>
        <MapField
          field={oauth.at('claims')}
          name={[phrases.context.field, 'user_id']}
          value={[phrases.general.path, '$.sub']}
          add={phrases.context.addClaim}
          onRemove={contextField}
        />
      </Input.Wrapper>
      <Input.Wrapper labelElement="div" label={phrases.oauth.params}>
        <MapField
          field={oauth.at('params')}
          name={[phrases.general.name, 'prompt']}
          value={[phrases.general.value, 'login']}
          add={phrases.sources.addParameter}
        />
      </Input.Wrapper>
      <ListField
        label={phrases.oauth.redirectUrls}
        description={phrases.oauth.redirectUrlsHint}
        placeholder={phrases.general.none}
        field={oauth.at('redirectUrls')}
      />
    </SwitchedSection>
  );
}
