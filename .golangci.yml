version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - gocritic
    - gocyclo
    - intrange
    - lll
    - misspell
    - nilerr
    - revive
    - rowserrcheck
    - unconvert
    - usestdlibvars
  settings:
    gocyclo:
      min-complexity: 25
    lll:
      line-length: 120
      tab-width: 4
    misspell:
      mode: restricted
      locale: UK
      # Go's own names and outside formats use these spellings.
      ignore-rules: [primaris, marshaled, marshaling, color, center, catalog, dialog]
    revive:
      rules:
        - name: context-as-argument
          arguments: [{ allowTypesBefore: "*testing.T,testing.TB" }]
        - name: error-return
        - name: indent-error-flow
        - name: package-comments
        - name: receiver-naming
        - name: redefines-builtin-id
        - name: superfluous-else
        - name: unreachable-code
        - name: var-naming
  exclusions:
    presets: [std-error-handling]
    rules:
      # Tests quote whole files, messages and fractions.
      - { linters: [lll], path: _test\.go, source: '^[^\t]|`|"[^"]{50,}"' }
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/perils-referee/perils]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
run:
  allow-parallel-runners: true
