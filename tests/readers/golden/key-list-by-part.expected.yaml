format: 1
title: Part 1
imported:
  source: key-list-by-part.txt
questions:
  - stem: Capital of Spain?
    options:
      - text: Madrid
        correct: true
      - text: Seville

  - stem: Capital of Italy?
    options:
      - text: Milan
      - text: Rome
        correct: true

  - stem: Capital of France?
    options:
      - text: Lyon
      - text: Paris
        correct: true

  - stem: Capital of Peru?
    options:
      - text: Lima
        correct: true
      - text: Cusco
# 8: note furniture: lines 8
