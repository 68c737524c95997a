version: "2"
run:
  tests: true
linters:
  default: standard
  enable: [gocritic, lll, revive, unparam]
  settings:
    gocritic:
      # initClause refuses "if sideEffect(); condition".
      enabled-checks: [initClause]
    lll:
      line-length: 120
      tab-width: 4
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
