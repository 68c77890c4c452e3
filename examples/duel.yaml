# The parry example of Espacio Salvaje. Hit points and damage are ours.
# run --rounds 1: margins +3 and -3 in second 6, parry +8, +5 in second 12; dos ends on 13.
format: 1
ruleset: espacio-salvaje
name: El duelo
combatants:
  - id: uno
    name: Uno
    icon: swordsman
    team: a
    actions: 2
    vac: 5
    vdc: 6
    hp: 20
    weapons: [{ id: sword, kind: melee, damage: 2d6 }]
    script:
      orders: [{ do: attack, target: dos }, { do: attack, target: dos }]
      rolls: { attack: [15, 18], defense: [12], parry: [10], damage: [7] }
  - id: dos
    name: Dos
    icon: swordswoman
    team: b
    actions: 2
    vac: 4
    vdc: 7
    hp: 20
    weapons: [{ id: sword, kind: melee, damage: 2d6 }]
    script:
      orders: [{ do: attack, target: uno }]
      parries: [true, true] # the second is never asked for
      rolls: { attack: [11], defense: [10, 11], parry: [16] }
