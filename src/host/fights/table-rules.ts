/** The house rules whose default differs in a fight that the page or a campaign starts: there is a game master to ask. */
export const TABLE_RULES = { askMaster: true };

/** An encounter or a campaign with those defaults, where it does not say otherwise. */
export const forTheTable = <File extends { readonly houseRules?: object }>(file: File): File => ({
  ...file,
  houseRules: { ...TABLE_RULES, ...file.houseRules },
});
