format: 1
title: Tides
imported:
  source: source.txt
  checksum: sha256-c8f0eb2e426183a3
questions:
  - id: mainly-causes-tides-cca0bdca
    stem: What mainly causes the tides?
    options:
      - text: The Moon
        id: 6c5979
        correct: true
      - text: The wind
        id: c166c0

  - id: many-high-tides-come-f90e4158
    stem: How many high tides come on most days?
    options:
      - text: One
        id: 8b1250
      - text: Two
        id: 94a72c
    problems:
      - code: conflicting-key
        detail: the marks on the options say A; source line 11 says B
