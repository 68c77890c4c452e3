import { expect, test } from 'vitest';
import { tried } from '../../schema/problem.js';
import { TOKEN } from '../../testing/discord.js';
import { readUser, readWebhook } from './discord.js';

const ID = '123456789012345678';
const TAIL = `webhooks/${ID}/${TOKEN}`;

test.each([
  `https://discord.com/api/${TAIL}`,
  ` https://DiscordApp.com/api/${TAIL}/\n`,
  `https://ptb.discord.com/api/v9/${TAIL}?wait=false`,
  `https://canary.discordapp.com:443/api/v10/${TAIL}#x`,
])('%s is the same webhook', (typed) => {
  expect(readWebhook(typed)).toBe(`https://discord.com/api/v10/${TAIL}?wait=true`);
});

test.each([
  `http://discord.com/api/${TAIL}`,
  `https://discord.com.example.invalid/api/${TAIL}`,
  `https://discord.com@example.invalid/api/${TAIL}`,
  `https://someone@discord.com/api/${TAIL}`,
  `https://notdiscord.com/api/${TAIL}`,
  `https://cdn.discord.com/api/${TAIL}`,
  `https://discord.com:8443/api/${TAIL}`,
  `https://discord.com/api/${TAIL}/slack`,
  `https://discord.com/api/${TAIL}/../../../users`,
  `https://discord.com/channels/${ID}/${ID}`,
  TOKEN,
  7,
])('%s is refused, and not quoted', (typed) => {
  expect(tried(() => readWebhook(typed)).problems).toEqual([
    { code: 'not-a-webhook', params: {}, path: ['webhook'] },
  ]);
});

test('a thread and a user are named by their ids', () => {
  const inThread = (thread) => readWebhook(`https://discord.com/api/${TAIL}?thread_id=${thread}`);
  expect(inThread(ID)).toMatch(`?wait=true&thread_id=${ID}`);
  expect(() => inThread('general')).toThrow('not-a-thread');
  expect([` ${ID} `, `<@${ID}>`, ''].map(readUser)).toEqual([ID, ID, '']);
  for (const typed of ['@ana', `<@&${ID}>`]) expect(() => readUser(typed)).toThrow('not-a-discord-user');
});
