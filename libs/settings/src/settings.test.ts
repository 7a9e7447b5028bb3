import { readSettings } from './settings';

describe('settings', () => {
  it('listens on loopback and exempts no origin by default', () => {
    expect(readSettings({})).toMatchObject({
      host: '127.0.0.1',
      port: 3000,
      privateOrigins: [],
      trustedProxies: [],
    });
  });

  it('has the documented defaults for the limits that other tests reach only at small values', () => {
    expect(readSettings({}).limits).toMatchObject({
      actionTimeoutMs: 5000,
      waitMs: 600_000,
      syncPages: 10_000,
      sourceRecords: 1_000_000,
    });
  });

  it('reads lists as people type them', () => {
    const { privateOrigins } = readSettings({
      WAKIL_PRIVATE_ORIGINS: ' http://127.0.0.1:9000/, HTTP://Intranet:80,\r',
    });
    expect(privateOrigins).toEqual(['http://127.0.0.1:9000', 'http://intranet']);
  });

  it.each([
    ['WAKIL_PORT', '80a'],
    ['WAKIL_PORT', '70000'],
    ['WAKIL_HOST', 'http://localhost'],
    ['WAKIL_ADMIN_KEY', 'hunter2'],
    ['WAKIL_MASTER_KEY', 'hunter2'],
    ['WAKIL_PRIVATE_ORIGINS', 'intranet:9000'],
    ['WAKIL_PRIVATE_ORIGINS', 'http://intranet/api'],
    ['WAKIL_TRUSTED_PROXIES', 'all'],
    ['DATABASE_URL', 'mysql://root:hunter2@db/wakil'],
    ['WAKIL_EMBEDDINGS_URL', 'localhost:11434'],
    ['WAKIL_EMBEDDINGS_URL', 'https://me:hunter2@models.example/v1'],
    ['WAKIL_EMBEDDINGS_KEY', 'Bearer hunter2'],
    ['KAFKA_BROKERS', 'broker-one'],
    ['WAKIL_MAX_REPLY_BYTES', '5MB'],
  ])('names a bad %s and does not repeat it', (name, value) => {
    expect(() => readSettings({ [name]: value })).toThrow(name);
    expect(() => readSettings({ [name]: value })).not.toThrow(value);
  });

  it.each(['/v1', '/v1/', '/v1/embeddings'])('finds the embeddings model from the path %s', (path) => {
    const given = { WAKIL_EMBEDDINGS_URL: `http://models${path}?version=2`, WAKIL_EMBEDDINGS_MODEL: 'small' };
    expect(readSettings(given).embeddings?.endpoint).toBe('http://models/v1/embeddings?version=2');
  });

  it('wants both the address and the name of an embeddings model', () => {
    expect(() => readSettings({ WAKIL_EMBEDDINGS_URL: 'http://models' })).toThrow('_MODEL must be set');
    expect(() => readSettings({ WAKIL_EMBEDDINGS_MODEL: 'small' })).toThrow('_URL must be set');
  });

  it("finds the default model at its provider's own address, if that has one", () => {
    const modelOf = (provider: string, name = 'x') =>
      readSettings({ WAKIL_MODEL_PROVIDER: provider, WAKIL_MODEL: name }).model;
    expect(modelOf('anthropic')).toMatchObject({
      provider: 'anthropic',
      url: 'https://api.anthropic.com/v1',
    });
    expect(() => modelOf('azure')).toThrow('WAKIL_MODEL_URL must be set');
    expect(() => modelOf('openai', '')).toThrow('WAKIL_MODEL must be set');
    expect(() => modelOf('claude')).toThrow('WAKIL_MODEL_PROVIDER must be one of openai,');
  });

  it('names all that a service on its own lacks', () => {
    expect(() => readSettings({}, { alone: true })).toThrow(
      /WAKIL_MASTER_KEY.*\nDATABASE_URL.*\nKAFKA_BROKERS/,
    );
  });
});
