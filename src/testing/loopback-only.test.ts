import http from 'node:http';
import https from 'node:https';
import { expect, onTestFinished, test, vi } from 'vitest';
import { guarded } from './loopback-only.mjs';

test('a WebSocket to another machine is stopped before it is dialled', () => {
  const complaints = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => complaints.mockRestore());
  const request = vi.fn();
  const dial = (host) => guarded(request)({ host, headers: { Upgrade: 'websocket' } });
  expect(() => dial('relay.invalid')).toThrow('may not dial');
  dial('127.0.0.1');
  expect(request.mock.calls).toMatchObject([[{ host: '127.0.0.1' }]]);
});

test('the guard is in this process, and goes to those that it starts', () => {
  for (const { request } of [http, https]) expect(String(request)).toContain('may not dial');
  expect(process.env.NODE_OPTIONS).toContain('loopback-only.mjs');
});
