format: mystic-40k-units
version: 1
name: Duellists
units:
  - name: Blade Seer
    profiles:
      - stats: WS5 BS5 S4 T4 W2 I5 A3 Ld10
        melee:
          Sabre: power weapon
          Maul: power fist
    powers:
      Spike: 18" S7 AP2 Assault 4
