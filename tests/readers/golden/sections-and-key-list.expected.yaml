format: 1
title: Law revision
imported:
  source: sections-and-key-list.txt
questions:
  - stem: What is the mental element of a crime called?
    options:
      - text: Actus reus
      - text: Mens rea
        correct: true

  - stem: Who decides guilt in a Crown Court trial?
    options:
      - text: The jury
        correct: true
      - text: The clerk

  - stem: Which tort protects reputation?
    options:
      - text: Defamation
        correct: true
      - text: Nuisance

  - stem: Which tort is entry on land without leave?
    options:
      - text: Battery
      - text: Trespass
        correct: true
# 3: note furniture: lines 3, 13
