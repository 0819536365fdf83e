format: 1
title: By hand
description: Every field.
topic: waves
exam: SEA-1
domain: Surface
pass_mark: 80
questions:
  - id: crest
    kind: choice
    topic: waves
    stem: Which TWO words name a wave's top?
    exhibit: A sketch.
    options:
      - id: both
        text: Crest and peak
        correct: true
        rationale: Both do.
      - No
    explanation: Its bottom is the trough.
    trap: A swell is a whole train of waves.
    key_idea: Crest up, trough down.
    sources:
      - title: A glossary
        url: https://example.org/waves
    ignore: [key-count]
