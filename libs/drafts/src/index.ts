export { channelCredentialFaults, typedInChannel } from './channel-credentials';
export { differences } from './differences';
export { isSameAgent } from './same-agent';
export { agentWithSecrets, credentialFaults, modelKeyFaults } from './typed-credentials';
export { agentWithoutCredentials, sourceWithoutCredentials } from './without-credentials';
export { warningsOf } from './warnings';
