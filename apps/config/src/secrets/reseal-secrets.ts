import { secretOwner } from '@wakil/contracts';
import { keyIdOf } from '@wakil/sealing';
import type { Resealer } from '@wakil/service';
import { Changes } from '../changes/changes';
import { SecretRow } from '../secrets/secret.entity';

/** Seals the secrets anew as a change like any other, which replaces every service's copy too. */
export const resealSecrets: Resealer = ({ db, outbox, sealer }, keyId) =>
  new Changes(db, outbox).make(async ({ tx, replicate }) => {
    const old = (await tx.find(SecretRow)).filter(({ sealed }) => keyIdOf(sealed) === keyId);
    for (const { name, hosts, ...secret } of old) {
      const sealed = sealer.reseal(secret.sealed, secretOwner(name));
      await tx.update(SecretRow, { name }, { sealed });
      replicate({ kind: 'secret', key: name, value: { sealed, hosts, team: secret.team ?? undefined } });
    }
    return old.length;
  });
