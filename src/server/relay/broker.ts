import { Aedes } from 'aedes';
import { TOPIC } from '../../host/room/carrier.js';
import type { Limits } from './limits.js';

/** An MQTT broker that passes on Asalto's messages to those who name their topic, and keeps nothing. */
export function createBroker(limits: Limits): Promise<Aedes> {
  return Aedes.createBroker({
    connectTimeout: limits.greetingMs,
    // No queue between tables: each connection has limits of its own.
    concurrency: 0,
    preConnect(_, { will, clean }, done) {
      const isPlain = !will && clean === true;
      done(isPlain ? null : new Error('No wills or stored sessions'), isPlain);
    },
    authorizePublish(_, { topic, retain, qos }, done) {
      done(TOPIC.test(topic) && !retain && qos === 0 ? null : new Error("Not one of Asalto's messages"));
    },
    authorizeSubscribe(client, subscription, done) {
      const held = Object.keys(Reflect.get(client, 'subscriptions')).length;
      done(null, TOPIC.test(subscription.topic) && held < limits.subscriptions ? subscription : null);
    },
  });
}
