format: 1
title: Mountains quiz
imported:
  source: key-list-with-open-answer.txt
questions:
  - stem: Which range holds Everest?
    options:
      - text: Andes
      - text: Himalayas
        correct: true
      - text: Alps

  - stem: Which range divides France from Spain?
    options:
      - text: Pyrenees
        correct: true
      - text: Urals
      - text: Atlas

  - stem: Where is Aconcagua?
    options:
      - text: Peru
      - text: Nepal
      - text: Argentina
        correct: true
# 8: warning no-options: 2. Name the highest peak in Africa.
