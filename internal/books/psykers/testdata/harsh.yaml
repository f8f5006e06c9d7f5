name: A harsher table
doubles: [1, 2, 3, 4, 5, 6]
die: D4
results:
  - roll: 1
    name: Gone
    always: {removed: yes, explodes: yes}
  - roll: 2-3
    name: Flayed
    always: {wounds: D3, text: Its hair turns white.}
    failed: {leadership: 2}
  - roll: 4
    name: Spared
spawn:
  name: Horror
  wounds: 7
