# A sample army for codex.yaml. The chapter gives no profiles, so every number here is invented.
format: psykers-army
version: 1
name: Night Wardens
sample: yes

units:
  - name: Lamplighter
    wounds: 4
    leadership: 3
    psyker: 2
    disciplines: [Tallow, Gloam]
    sagacity: 7
    grit: 7

  - name: Hedge Seer
    wounds: 2
    psyker: 1
    disciplines: [Ember]
    sagacity: 7
    grit: 6

  # A leader who is no psyker cannot Deny, and Power Drain passes it by.
  - name: Captain
    wounds: 5
    leadership: 3

  - name: Watch Wagon
    hull-points: 6
    members:
      - name: Wagon driver
        role: driver
        wounds: 1
      - name: Wagon gunner
        role: gunner
        wounds: 2

  - name: Sentries
    models: 6
    wounds: 1
