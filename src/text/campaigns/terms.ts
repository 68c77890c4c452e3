export const CAMPAIGN_TERMS = {
  keys: {
    campaign: ['Campaña', 'Campaign'],
    catalogue: ['Catálogo', 'Catalogue', 'catalog'],
    party: ['Grupo', 'Party'],
    encounters: ['Encuentros', 'Encounters', 'escenas', 'scenes'],
    member: ['Miembro', 'Member'],
    conditions: ['Estados', 'Conditions', 'condiciones'],
  },
} as const;
