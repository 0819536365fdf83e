format: 1
title: Taking
questions:
  - stem: What is $4 - 1$?
    options:
      - {text: "3", correct: true}
      - "4"
      - "5"
      - "6"
  - stem: What is $5 - 1$?
    options:
      - {text: "4", correct: true}
      - "5"
      - "6"
      - "7"
  - stem: What is $6 - 1$?
    options:
      - {text: "5", correct: true}
      - "6"
      - "7"
      - "8"
  - stem: What is $7 - 1$?
    options:
      - {text: "6", correct: true}
      - "7"
      - "8"
      - "9"
  - stem: What is $8 - 1$?
    options:
      - {text: "7", correct: true}
      - "8"
      - "9"
      - "10"
  - stem: What is $2 + 2$?
    options:
      - {text: "4", correct: true}
      - "5"
      - "6"
      - "7"
  - stem: What is $4 + 2$?
    options:
      - "6"
      - {text: "7", correct: true}
      - "8"
      - "9"
  - stem: What is $5 - 1$?
    options:
      - "4"
      - {text: "5", correct: true}
      - "6"
      - "7"
  - stem: Who first wrote a minus sign?
    options: [A clerk, A monk]
