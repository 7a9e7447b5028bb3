export { Inbox, openDeadLetter, sealDeadLetter } from './inbox';
export { KafkaTransport } from './kafka/kafka-transport';
export { publicTopic } from './kafka/topics';
export { LocalTransport } from './local-transport';
export { Answers, OnEvents } from './nest/decorators';
export { MessageServer } from './nest/message-server';
export { type Emit, Outbox } from './outbox/outbox';
export { outboxMigration } from './outbox/outbox-migration';
export { Transport } from './transport';
