format: 1
code: SEA-1
title: The sea
summary: Salt water.
notes: Bring a pencil.
questions: 10
minutes: 15
target_score: 75
domains:
  - topic: waves
    weight: 100
