# Espacio Salvaje's first example of a delay: the actions fall in seconds 5, 8 and 12.
format: 1
ruleset: espacio-salvaje
name: Un retraso
houseRules: { maxRounds: 1 }
combatants:
  - {
      id: nimble,
      name: Ágil,
      icon: assassin,
      team: a,
      tactic: passive,
      actions: 3,
      vac: 5,
      vdc: 5,
      hp: 10,
      script: { orders: [{ do: delay }] },
    }
  - { id: witness, name: Testigo, icon: villager, team: b, tactic: passive, actions: 1, vac: 5, vdc: 5, hp: 10 }
