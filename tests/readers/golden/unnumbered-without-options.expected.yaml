format: 1
imported:
  source: unnumbered-without-options.txt
questions:
  - stem: Which organ makes bile?
    options:
      - text: Liver
        correct: true
      - text: Spleen

  - stem: Which organ filters blood to make urine?
    options:
      - text: Lung
      - text: Kidney
        correct: true
# 6: warning no-options: Which organ stores bile?
