import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { Fault } from '@wakil/client';
import type { HttpAction, HttpRequest, ModelChoice } from '@wakil/contracts';
import { paramsIf } from '@wakil/phrases';
import { modelWithSecret, withSecrets } from '@wakil/placeholders';
import { append, type Field, type Leaf } from '../forms/field';
import { partOf } from '../forms/hosts';
import { phrases } from '../language/language';
import { MakeSecretButton } from '../secrets/make-secret';
import { SecretDialog } from '../secrets/secret-dialog';
import type { Draft } from './use-draft';

const BUTTON = { size: 'xs', variant: 'default' };

function requestAt({ agent }: Draft, path: string): Leaf<HttpRequest> | undefined {
  const [, index] = /^actions\[(\d+)\]\.request\b/.exec(path) ?? [];
  return index ? (agent.at('actions').at(Number(index)) as Field<HttpAction>).at('request') : undefined;
}

function modelAt({ agent }: Draft, path: string): Leaf<ModelChoice> | undefined {
  if (path.startsWith('model.fallback')) return agent.at('model').at('fallback');
  return path.startsWith('model.') ? agent.at('model') : undefined;
}

function StoreSecretButton({
  name,
  url = '',
  onStored,
}: {
  name: string;
  url?: string;
  onStored: () => void;
}) {
  const [isOpen, dialog] = useDisclosure();
  const host = partOf(url, 'hostname');
  function close(saved?: string) {
    dialog.close();
    if (saved) onStored();
  }
  return (
    <>
      <Button {...BUTTON} onClick={dialog.open}>
        {phrases.importing.storeSecret}
      </Button>
      {isOpen && <SecretDialog name={name} hosts={host ? [host] : []} onClose={close} />}
    </>
  );
}

/** The button that mends a fault, where the fix is plain. It then saves the draft, which finds the faults anew. */
export function FaultFix({ draft, fault: { path, reason } }: { draft: Draft; fault: Fault }) {
  const [request, model] = [requestAt(draft, path), modelAt(draft, path)];
  const save = () => void draft.save();

  const { name } = paramsIf('secret.missing', reason) ?? {};
  if (name) return <StoreSecretButton name={name} url={(request ?? model)?.value?.url} onStored={save} />;

  if (reason.code.startsWith('credential.')) {
    if (request) return <MakeSecretButton field={request} mend={withSecrets} onMade={save} />;
    if (model) return <MakeSecretButton<ModelChoice> field={model} mend={modelWithSecret} onMade={save} />;
  }

  const { host } = paramsIf('host.not_allowed', reason) ?? {};
  if (!host) return null;
  function allow(host: string) {
    append(draft.agent.at('allowedHosts'), host);
    save();
  }
  return (
    <Button {...BUTTON} disabled={draft.form.isBusy} onClick={() => allow(host)}>
      {phrases.actions.allowThisHost}
    </Button>
  );
}
