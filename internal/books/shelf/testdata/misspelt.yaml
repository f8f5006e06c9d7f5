format: ichron-army
version: 1
name: Misspelt
units:
  - name: Scouts
    type: Infantry
    rules: [Stelth, Grit]
