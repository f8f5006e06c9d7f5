# Sample facts: what list files leave out. They go by name, so one file serves all your armies.
format: fantasy-facts
version: 1
units:
  - name: Weir Guard
    bodyguard of: Ferry Captain
  - name: Bridge Trolls
    type: Monstrous Infantry
    size: 3-12
grants:
  Hold the Bank: [Stubborn]
  Daemonic: [Ward save (5+), Magical attacks]
