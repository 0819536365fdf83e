format: 1
title: SQL quiz
imported:
  source: task-list.md
questions:
  - stem: Which clause filters groups?
    options:
      - text: '`WHERE`'
      - text: '`HAVING`'
        correct: true
      - text: '`LIMIT`'
    explanation: It runs after `GROUP BY`.

  - stem: |-
      What does this return?

      ```sql
      SELECT COUNT(*)
        FROM empty_table;
      ```
    options:
      - text: '0'
        correct: true
      - text: 'NULL'

  - stem: Which are aggregate functions?
    options:
      - text: '`SUM`'
        correct: true
      - text: '`TRIM`'
      - text: '`AVG`'
        correct: true
