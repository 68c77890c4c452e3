import { BIN_ROUTES } from './bin/types.js';
import { CAMPAIGN_ROUTES } from './campaigns/routes.js';
import type { Operations } from './client.js';
import { SHEET_ROUTES } from './own-sheets/types.js';
import { POSTING_ROUTES } from './posting/types.js';
import { STORY_ROUTES } from './recap/types.js';
import { ROOM_ROUTES } from './room/types.js';

export interface Route {
  readonly method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** Under `/api`. Each `:name` is one of the inputs; the others, but for `body`, go in the query. */
  readonly path: `/${string}`;
  /** How large its body may be, if it takes one. */
  readonly body?: 'command' | 'document' | 'archive';
  /** The name of the file that a browser saves the answer as. */
  readonly download?: string;
}

/** Where the server offers each operation, and where its page asks for it. */
export const ROUTES: Readonly<Record<keyof Operations, Route>> = {
  listFights: { method: 'GET', path: '/fights' },
  startFight: { method: 'POST', path: '/fights', body: 'archive' },
  command: { method: 'POST', path: '/fights/:id/commands', body: 'command' },
  listRolls: { method: 'GET', path: '/fights/:id/rolls' },
  previewCorrection: { method: 'POST', path: '/fights/:id/preview', body: 'command' },
  goBack: { method: 'POST', path: '/fights/:id/go-back', body: 'command' },
  copyFight: { method: 'POST', path: '/fights/:id/copy', body: 'command' },
  writePost: { method: 'POST', path: '/fights/:id/post', body: 'document' },
  readReplay: { method: 'GET', path: '/fights/:id/replay' },
  readSave: { method: 'GET', path: '/fights/:id/save', download: ':id.asalto.json' },
  deleteFight: { method: 'DELETE', path: '/fights/:id' },
  restoreFight: { method: 'POST', path: '/fights/:id/restore' },

  listSeats: { method: 'GET', path: '/fights/:id/seats' },
  addSeat: { method: 'POST', path: '/fights/:id/seats', body: 'command' },
  moveSeat: { method: 'PUT', path: '/fights/:id/seats/:seat', body: 'command' },
  revokeSeat: { method: 'DELETE', path: '/fights/:id/seats/:seat' },

  listDocuments: { method: 'GET', path: '/:shelf' },
  readDocument: { method: 'GET', path: '/:shelf/:id' },
  addDocument: { method: 'POST', path: '/:shelf', body: 'document' },
  replaceDocument: { method: 'PUT', path: '/:shelf/:id', body: 'document' },
  deleteDocument: { method: 'DELETE', path: '/:shelf/:id' },
  restoreDocument: { method: 'POST', path: '/:shelf/:id/restore' },

  ...CAMPAIGN_ROUTES,
  ...SHEET_ROUTES,
  ...BIN_ROUTES,
  ...ROOM_ROUTES,
  ...POSTING_ROUTES,
  ...STORY_ROUTES,

  listExamples: { method: 'GET', path: '/examples' },
};

export const OPERATIONS = Object.keys(ROUTES).filter((name): name is keyof Operations => name in ROUTES);
