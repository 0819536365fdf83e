format: 1
imported:
  source: key-of-a-question-without-options.txt
questions:
  - stem: Which planet is nearest the Sun?
    options:
      - text: Mercury
      - text: Venus
      - text: Mars
# 1: warning no-options: Question 1 Which planet is the largest?
# 5: warning no-key: Which planet is nearest the Sun?
