format: 1
title: Basics
pass_mark: 60
questions:
  - id: planet
    stem: Which planet is nearest the Sun?
    options:
      - { id: mercury, text: Mercury, correct: true, rationale: Its orbit is the smallest. }
      - { id: venus, text: Venus, rationale: It is second. }
      - { id: mars, text: Mars, rationale: It is fourth. }
      - { id: none, text: None of the above }
    explanation: Mercury goes round in 88 days.
    trap: The hottest planet is not the nearest.
    key_idea: Nearer planets have shorter years.
  - id: primes
    stem: Which two of these are prime?
    options:
      - { text: Two, correct: true }
      - { text: Four }
      - { text: Seven, correct: true }
      - { text: Nine }
  - id: keyless
    stem: Which colour is best?
    options: [Red, Green]
  - id: wheels
    stem: Which has wheels?
    options:
      - { text: Bicycle }
      - { text: Bus }
      - { text: Both A and B, correct: true }
