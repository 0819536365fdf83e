format: 1
title: Module 1 - Cells
imported:
  source: two-quizzes-with-key-lists.txt
questions:
  - stem: Which organelle makes most ATP?
    options:
      - text: Ribosome
      - text: Mitochondrion
        correct: true
      - text: Lysosome

  - stem: Where is DNA kept?
    options:
      - text: Nucleus
        correct: true
      - text: Vacuole
      - text: Membrane

  - stem: Which cells carry oxygen?
    options:
      - text: Platelets
      - text: Neutrophils
      - text: Red cells
        correct: true

  - stem: Which cells form the first plug in a cut?
    options:
      - text: Monocytes
      - text: Platelets
        correct: true
      - text: Red cells
# 24: note furniture: lines 24, 26, 28, 51
