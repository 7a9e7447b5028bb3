import { Logger } from '@nestjs/common';
import type { KafkaSecurity } from '@wakil/settings';
import kafkajs, { type Kafka, type KafkaConfig } from 'kafkajs';
import RequestQueue from 'kafkajs/src/network/requestQueue/index.js';
import { registerCodecs } from './codecs';

registerCodecs();

// kafkajs 2.2.4 re-arms this timer even with nothing queued, which wakes an idle process 900 times a second.
const { scheduleCheckPendingRequests } = RequestQueue.prototype;
RequestQueue.prototype.scheduleCheckPendingRequests = function () {
  if (this.pending.length) scheduleCheckPendingRequests.call(this);
};

const REPEAT_AFTER_MS = 30_000;

export function kafkaClient(brokers: string[], processName: string, security: KafkaSecurity): Kafka {
  const loggedAt = new Map<string, number>();
  return new kafkajs.Kafka({
    brokers,
    ...(security as Pick<KafkaConfig, 'ssl' | 'sasl'>),
    clientId: `wakil-${processName}`,
    connectionTimeout: 5000,
    // The default back-off reaches 30 s, and requests would go unanswered that long after a broker's restart.
    retry: { initialRetryTime: 100, maxRetryTime: 1000 },
    logLevel: kafkajs.logLevel.ERROR,
    logCreator:
      () =>
      ({ log: { message, error } }) => {
        const line = error ? `${message}: ${String(error)}` : message;
        if (ROUTINE.test(line) || Date.now() - (loggedAt.get(line) ?? 0) < REPEAT_AFTER_MS) return;
        loggedAt.set(line, Date.now());
        Logger.warn(line, 'Kafka');
      },
  });
}

// What kafkajs calls errors when a group forms, or two services create a topic at once.
const ROUTINE = /rebalancing|coordinator|CreateTopics/i;
