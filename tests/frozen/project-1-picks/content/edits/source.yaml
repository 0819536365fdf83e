format: 1
edits:
  - question: name-even-number-e95d01c0
    against: f7acebd938ef
    reason: Either will do.
    any: true
  - question: float-be537dff
    against: 5e0475c875e0
    reason: Any number of them could float, and the lightest comes first.
    several: true
    shuffle: false
