format: 1
title: Source
imported:
  source: source.gift
  source_checksum: sha256-ce4704fbc03ef8cc
  reading: 2
  checksum: sha256-4c5eeba1f8bac192
questions:
  - id: name-prime-number-6de0bf7a
    stem: Name a prime number.
    any: true
    options:
      - text: '2'
        id: d4735e
        correct: true
      - text: '3'
        id: 4e0740
        correct: true
      - text: '4'
        id: 4b2277

  - id: birds-83a4f748
    stem: Which of these are birds?
    several: true
    options:
      - text: Wren
        id: c4dffe
        correct: true
      - text: Newt
        id: c666ef
      - text: Cod
        id: fd88e0

  - id: size-comes-second-391edbd8
    stem: Which size comes second?
    shuffle: false
    options:
      - text: Tiny
        id: 37616f
      - text: Small
        id: '526329'
        correct: true
      - text: Huge
        id: f17157

  - id: name-even-number-e95d01c0
    stem: Name an even number.
    options:
      - text: '6'
        id: e7f6c0
        correct: true
      - text: '8'
        id: 2c6242
        correct: true
      - text: '7'
        id: '790269'

  - id: float-be537dff
    stem: Which of these float?
    options:
      - text: Cork
        id: a3a90d
        correct: true
      - text: Lead
        id: '645978'
      - text: Iron
        id: bd223c
