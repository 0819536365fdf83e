format: 1
title: Tudor England
imported:
  source: numbered-gaps.txt
questions:
  - stem: Who was the first Tudor king?
    options:
      - text: Henry VII
      - text: Henry VIII
      - text: Edward VI

  - stem: Who was the mother of Elizabeth I?
    options:
      - text: Anne Boleyn
      - text: Jane Seymour
      - text: Catherine Parr
    problems:
      - code: missing-options
        detail: the source has 1, 3, 4
# 11: warning no-options: Question 2 In which year did the Armada sail?
# 23: note furniture: lines 23
# 3: warning no-key: Who was the first Tudor king?
# 15: warning no-key: Who was the mother of Elizabeth I?
# 15: warning missing-options: Who was the mother of Elizabeth I? (the source has 1, 3, 4)
