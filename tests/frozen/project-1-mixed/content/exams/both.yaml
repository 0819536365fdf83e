format: 1
title: Both
questions: 4
hold_back: true
domains:
  - {topic: adding, weight: 50}
  - {topic: taking, weight: 50}
