import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { mergeConfig } from 'vite';
import { screenChunks } from './scripts/chunks.mjs';
import { iconModules } from './scripts/icons.mjs';

const BELOW_THE_PAGE = /[\\/]src[\\/](dice|engine|formats|games|host|lab|schema|space|text)[\\/]/;

/** `edition` is the folder of src/web/editions that says where the table runs: `served` or `standalone`. */
export const pageConfig = (edition) => ({
  root: 'src/web',
  base: './',
  resolve: { alias: { '#edition': fileURLToPath(new URL(`src/web/editions/${edition}`, import.meta.url)) } },
  plugins: [react(), iconModules()],
  worker: { format: 'es' },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // Televisions and old phones, which are seats and shared screens.
    target: ['chrome87', 'safari15'],
    // Nothing is inlined as a data address, which the content security policy would refuse.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // The encodings' tables are large, and load only when a file is opened. The benchmark weighs the first loads.
    chunkSizeWarningLimit: 4000,
    // Below the page, importing a module does nothing by itself, so a screen loads only its part of an entry point.
    rolldownOptions: { treeshake: { moduleSideEffects: [{ test: BELOW_THE_PAGE, sideEffects: false }] } },
  },
  logLevel: 'warn',
});

export default mergeConfig(pageConfig('served'), { plugins: [screenChunks()] });
