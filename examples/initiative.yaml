# The initiative example of 12Plus: totals 10, 10 and 14, then 18 and 11. The order is c, a, b.
format: 1
ruleset: 12plus
name: Empate en la iniciativa
combatants:
  - {
      id: a,
      name: A,
      icon: swordsman,
      team: uno,
      reflexes: 7,
      constitution: 7,
      power: 7,
      script: { rolls: { initiative: [3, 11] } },
    }
  - {
      id: b,
      name: B,
      icon: archer,
      team: dos,
      reflexes: 6,
      constitution: 7,
      power: 7,
      script: { rolls: { initiative: [4, 5] } },
    }
  - {
      id: c,
      name: C,
      icon: guard,
      team: tres,
      reflexes: 8,
      constitution: 7,
      power: 7,
      script: { rolls: { initiative: [6] } },
    }
