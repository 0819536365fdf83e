format: 1
title: Reading code
imported:
  source: code-and-folds.md
questions:
  - stem: Which loop prints each name?
    options:
      - text: '`for name in names: print(name)`'
        correct: true
      - text: '`for names in name: print(names)`'

  - stem: Which function doubles its argument?
    options:
      - text: |-
          ```python
          def f(x):
              return x * 2
          ```
        correct: true
      - text: |-
          ```python
          def f(x):
              return x ** 2
          ```
    explanation: Two stars raise to a power.
# 1: note furniture: lines 1, 3
