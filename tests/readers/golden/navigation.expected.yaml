format: 1
title: 'Unit 2 Self-Check: Organelles'
description: Answer these 2 questions. You need 70% to pass.
pass_mark: 70
imported:
  source: navigation.txt
questions:
  - stem: Which organelle makes most ATP?
    options:
      - text: Nucleus
      - text: Mitochondrion
      - text: Lysosome

  - stem: How many chromosomes has a human gamete?
    options:
      - text: '23'
      - text: '46'
      - text: '92'
      - text: '2'
      - text: '22'
      - text: '44'
# 1: note furniture: lines 1, 26, 28, 30, 32
# 7: warning no-key: Which organelle makes most ATP?
# 15: warning no-key: How many chromosomes has a human gamete?
