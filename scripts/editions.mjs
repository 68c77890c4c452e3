// Builds the two editions that need no server: dist/site and dist/asalto.html. It runs after build.mjs.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { build, mergeConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { exampleText } from '../dist/examples/index.js';
import { Host } from '../dist/host/host.js';
import { operationsOf } from '../dist/host/operations.js';
import { WEBHOOKS } from '../dist/host/posting/discord.js';
import { LANGUAGES } from '../dist/text/language.js';
import { pageConfig } from '../vite.config.js';
import { publishedSite } from './inputs.mjs';
import { root } from './tools.mjs';

const web = join(root, 'src', 'web');
const dist = join(root, 'dist');
const site = join(dist, 'site');

const digest = (content) => createHash('sha256').update(content).digest('base64');

/** With this, the browser itself refuses any request to another host, but for a room's relays and Discord's webhooks. */
const policy = (sources) =>
  `<meta http-equiv="Content-Security-Policy" content="default-src ${sources}; img-src 'self' data: blob:; base-uri 'none'; form-action 'none'">`;

const withHead = (html, ...tags) =>
  html.replace(/<meta charset[^>]*>/, (charset) => [charset, ...tags].join('\n    '));

/** Read now, so that Home needs neither the rules nor a YAML parser. */
async function readExamples() {
  const host = await Host.open({ listSeats: async () => [], listDocuments: async () => [] }, { exampleText });
  const { listExamples, listExampleCampaigns } = operationsOf(host);
  const examples = {};
  for (const lang of LANGUAGES)
    examples[lang] = {
      listExamples: await listExamples({ lang }),
      listExampleCampaigns: await listExampleCampaigns({ lang }),
    };
  host.close();
  return examples;
}

const define = {
  BUILT_EXAMPLES: JSON.stringify(await readExamples()),
  BUILT_SITE: JSON.stringify(publishedSite()),
};

const buildPage = (config) =>
  build(mergeConfig(pageConfig('standalone'), { configFile: false, define, ...config }));

async function buildSite() {
  const transformIndexHtml = (html) =>
    withHead(
      html,
      policy(`'self'; connect-src 'self' ws: wss: ${WEBHOOKS}`),
      '<link rel="manifest" href="manifest.webmanifest">',
      '<link rel="apple-touch-icon" href="icon-192.png">',
    );
  await buildPage({
    mode: 'site',
    publicDir: join(web, 'editions', 'standalone', 'public'),
    plugins: [{ name: 'head', transformIndexHtml }],
    build: { outDir: site },
  });
  const files = readdirSync(site, { recursive: true })
    .filter((file) => statSync(join(site, file)).isFile())
    .map((file) => ({
      url: file.replaceAll(sep, '/'),
      revision: file.startsWith('assets') ? null : digest(readFileSync(join(site, file))),
    }));
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    define: { 'import.meta.env.FILES': JSON.stringify(files) },
    build: {
      outDir: site,
      emptyOutDir: false,
      rolldownOptions: {
        input: join(web, 'editions', 'standalone', 'service-worker.js'),
        output: { format: 'iife', entryFileNames: 'service-worker.js' },
      },
    },
  });
}

async function buildFile() {
  const icon = `data:image/svg+xml;base64,${readFileSync(join(web, 'icon.svg'), 'base64')}`;
  const withIcon = { order: 'pre', handler: (html) => html.replace('./icon.svg', icon) };
  const { output } = await buildPage({
    mode: 'file',
    publicDir: false,
    plugins: [{ name: 'icon', transformIndexHtml: withIcon }, viteSingleFile()],
    resolve: { alias: [{ find: /\?worker$/, replacement: '?worker&inline' }] },
    // A file cannot start a worker that is a module.
    worker: { format: 'iife' },
    build: { write: false, emptyOutDir: false },
  });
  const beside = output.map(({ fileName }) => fileName).filter((name) => name !== 'index.html');
  if (beside.length > 0) throw new Error(`asalto.html would need these beside it: ${beside.join(', ')}`);
  // The minifier writes this character raw, and HTML would change it.
  const html = output[0].source.replaceAll('\0', '\\x00');
  const [, script] = /<script[^>]*>(.*?)<\/script>/s.exec(html);
  const sources = `'none'; script-src 'sha256-${digest(script)}'; style-src 'unsafe-inline'; font-src data:; worker-src blob:; connect-src ws: wss: ${WEBHOOKS}`;
  writeFileSync(join(dist, 'asalto.html'), withHead(html, policy(sources)));
}

await buildSite();
await buildFile();
writeFileSync(join(dist, '.built-editions'), '');
