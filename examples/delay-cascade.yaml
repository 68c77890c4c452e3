# Espacio Salvaje's second example of a delay: the actions fall in seconds 1, 2, 3 and 5 to 12, and one is lost.
format: 1
ruleset: espacio-salvaje
name: Un retraso en cascada
houseRules: { maxRounds: 1 }
combatants:
  - id: swift
    name: Veloz
    icon: assassin
    team: a
    tactic: passive
    actions: 12
    vac: 5
    vdc: 5
    hp: 10
    script:
      orders: [{ do: pass }, { do: pass }, { do: pass }, { do: delay }]
  - { id: witness, name: Testigo, icon: villager, team: b, tactic: passive, actions: 1, vac: 5, vdc: 5, hp: 10 }
