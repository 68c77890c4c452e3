export const CAMPAIGN_TERMS = {
  keys: {
    campaign: ['Campaña', 'Campaign'],
    catalogue: ['Catálogo', 'Catalogue', 'catalog'],
    party: ['Grupo', 'Party'],
    encounters: ['Encuentros', 'Encounters', 'escenas', 'scenes'],
    member: ['Miembro', 'Member'],
    known: ['Conocido', 'Known', 'conocida'],
    trusted: ['De confianza', 'Trusted'],
    answer: ['Respuesta', 'Answer'],
    proposal: ['Propuesta', 'Proposal'],
    sheet: ['Ficha', 'Sheet'],
    photo: ['Foto', 'Photo'],
    conditions: ['Estados', 'Conditions', 'condiciones'],
  },
  values: { accepted: ['Aceptada', 'Accepted'], declined: ['Rechazada', 'Declined'] },
} as const;
