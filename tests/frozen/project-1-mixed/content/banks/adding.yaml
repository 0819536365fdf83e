format: 1
title: Adding
questions:
  - stem: What is $1 + 2$?
    options:
      - {text: "3", correct: true}
      - "4"
      - "5"
      - "6"
  - stem: What is $2 + 2$?
    options:
      - {text: "4", correct: true}
      - "5"
      - "6"
      - "7"
  - stem: What is $3 + 2$?
    options:
      - {text: "5", correct: true}
      - "6"
      - "7"
      - "8"
  - stem: What is $4 + 2$?
    options:
      - {text: "6", correct: true}
      - "7"
      - "8"
      - "9"
  - stem: What is $5 + 2$?
    options:
      - {text: "7", correct: true}
      - "8"
      - "9"
      - "10"
  - stem: What is $6 + 2$?
    options:
      - {text: "8", correct: true}
      - "9"
      - "10"
      - "11"
  - stem: What is $1 + 2$?
    options:
      - {text: "3", correct: true}
      - "4"
      - "5"
      - "6"
  - stem: What is $3 + 2$?
    options:
      - {text: "5", correct: true}
      - "6"
      - "7"
      - "8"
  - stem: What is $7 + 2$?
    exhibit: "| a | b |\n| - | - |\n| 7 | 2 |"
    options:
      - {text: "9", correct: true}
      - "10"
      - "11"
      - "12"
