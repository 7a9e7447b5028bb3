import { createPrivateKey, X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createSecureContext } from 'node:tls';
import { HOST } from '@wakil/contracts/formats';
import type { Variables } from './variables';

const CERTIFICATE = /-----BEGIN CERTIFICATE-----[^-]*-----END CERTIFICATE-----/g;
const CERTIFICATES = 'name a readable file of certificates, in PEM or DER';
const PARTS = ['WAKIL_CLIENT_CERT_FILE', 'WAKIL_CLIENT_KEY_FILE', 'WAKIL_CLIENT_CERT_HOSTS'] as const;

export interface ClientCertificate {
  cert: string;
  key: string;
  /** The only hosts that it is shown to. */
  hosts: string[];
}

/** A file that is missing or cannot be parsed makes its variable a bad one. */
const fromFile =
  <T>(parse: (bytes: Buffer) => T) =>
  (path: string): T | undefined => {
    try {
      return parse(readFileSync(path));
    } catch {
      return undefined;
    }
  };

const certificates = fromFile((bytes) =>
  (bytes.toString().match(CERTIFICATE) ?? [bytes]).map((one) => new X509Certificate(one).toString()),
);

export const readCertificates = (variables: Variables, name: string): string[] | undefined =>
  variables.read(name, CERTIFICATES, certificates);

export function readAuthorities(variables: Variables): string[] | undefined {
  const own = readCertificates(variables, 'WAKIL_CA_FILE');
  // Node leaves these out wherever authorities are named.
  return own && [...own, ...(readCertificates(variables, 'NODE_EXTRA_CA_CERTS') ?? [])];
}

export function readClientCertificate(variables: Variables): ClientCertificate | undefined {
  if (!PARTS.some((name) => variables.text(name))) return undefined;
  for (const name of PARTS)
    variables.require(name, 'a client certificate needs its file, its key and its hosts');
  const [certFile, keyFile, certHosts] = PARTS;
  const cert = readCertificates(variables, certFile)?.join('');
  const key = variables.read(
    keyFile,
    `name a readable PEM file with the private key of the first certificate in ${certFile}, with no passphrase`,
    fromFile((bytes) => {
      const key = createPrivateKey(bytes);
      if (cert && !new X509Certificate(cert).checkPrivateKey(key)) return undefined;
      const pem = key.export({ type: 'pkcs8', format: 'pem' }).toString();
      createSecureContext({ cert, key: pem });
      return pem;
    }),
  );
  const hosts = variables.list(
    certHosts,
    'host names like api.example.com, with no port or wildcard',
    (text) => (HOST.pattern.test(text) ? text : undefined),
  );
  return cert && key && hosts ? { cert, key, hosts } : undefined;
}
