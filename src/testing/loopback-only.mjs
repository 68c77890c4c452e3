/**
 * Loaded before every test and into every Node process that one starts, so that none can dial a stranger's relay:
 * a WebSocket may go only to this machine, and no request to Discord.
 */
import http from 'node:http';
import https from 'node:https';
import { networkInterfaces } from 'node:os';

/** With the addresses by which the tests of --lan come in. */
export const THIS_MACHINE = [
  'localhost',
  '127.0.0.2',
  ...Object.values(networkInterfaces()).flatMap((addresses) => addresses.map(({ address }) => address)),
];

export const guarded =
  (request) =>
  (options, ...rest) => {
    if (options.headers?.Upgrade === 'websocket' && !THIS_MACHINE.includes(options.host)) {
      console.error(`A test tried to dial ${options.host}. Give it a relay on 127.0.0.1.`);
      throw new Error(`Tests may not dial ${options.host}`);
    }
    return request(options, ...rest);
  };

for (const module of [http, https]) module.request = guarded(module.request);

const { fetch } = globalThis;
globalThis.fetch = (address, ...rest) => {
  if (!/^https:\/\/discord\.com\//.test(address)) return fetch(address, ...rest);
  console.error("A test tried to dial Discord. Give its host the stand-in's fetch.");
  return Promise.reject(new Error('Tests may not dial Discord'));
};

const flag = `--import=${new URL('loopback-only.mjs', import.meta.url)}`;
const { NODE_OPTIONS = '' } = process.env;
if (!NODE_OPTIONS.includes(flag)) process.env.NODE_OPTIONS = `${NODE_OPTIONS} ${flag}`.trim();
