format: 1
title: Networks pop quiz
imported:
  source: open-questions-between.txt
questions:
  - stem: A MAC address has 48 bits.
    options:
      - text: 'True'
        correct: true
      - text: 'False'

  - stem: Which two devices forward packets between networks?
    options:
      - text: Hub
      - text: Router
        correct: true
      - text: Layer 3 switch
        correct: true
# 3: warning no-options: 1. True or false: UDP guarantees delivery. Answer: False
# 11: warning no-options: 3. Explain in your own words what a subnet is.
