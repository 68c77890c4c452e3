import type { Route } from '../routes.js';
import type { CampaignOperations } from './types.js';

export const CAMPAIGN_ROUTES: Readonly<Record<keyof CampaignOperations, Route>> = {
  listCampaigns: { method: 'GET', path: '/campaigns' },
  readCampaign: { method: 'GET', path: '/campaigns/:id' },
  addCampaign: { method: 'POST', path: '/campaigns', body: 'archive' },
  changeCampaign: { method: 'PUT', path: '/campaigns/:id', body: 'document' },
  copyCampaign: { method: 'POST', path: '/campaigns/:id/copy', body: 'document' },
  deleteCampaign: { method: 'DELETE', path: '/campaigns/:id' },
  restoreCampaign: { method: 'POST', path: '/campaigns/:id/restore' },
  exportCampaign: { method: 'GET', path: '/campaigns/:id/file', download: ':id.campaign.json' },

  addToCampaign: { method: 'POST', path: '/campaigns/:id/contents', body: 'document' },
  orderCampaign: { method: 'PUT', path: '/campaigns/:id/order', body: 'command' },
  campaignUses: { method: 'GET', path: '/campaigns/:id/uses' },

  startCampaignFight: { method: 'POST', path: '/campaigns/:id/encounters/:encounter/fights' },
  previewReturn: { method: 'GET', path: '/campaigns/:id/fights/:fight/return' },
  returnToParty: { method: 'POST', path: '/campaigns/:id/fights/:fight/return' },
  undoReturn: { method: 'DELETE', path: '/campaigns/:id/fights/:fight/return' },
  restParty: { method: 'POST', path: '/campaigns/:id/rest' },
  undoRest: { method: 'DELETE', path: '/campaigns/:id/rest' },

  readRolls: { method: 'GET', path: '/campaigns/:id/rolls' },
  rollInCampaign: { method: 'POST', path: '/campaigns/:id/rolls', body: 'command' },

  listLinks: { method: 'GET', path: '/campaigns/:id/links' },
  addLink: { method: 'POST', path: '/campaigns/:id/party/:member/link' },
  revokeLink: { method: 'DELETE', path: '/campaigns/:id/links/:link' },

  listExampleCampaigns: { method: 'GET', path: '/examples/campaigns' },
};
