# Model-written; each key was checked by a model against the source it cites.
format: 1
title: Privacy, fairness and guardrails
topic: trustworthy-ai
questions:
  - id: parity-without-equal-odds
    stem: >-
      An audit of a model that shortlists job applicants gives these results. Half of the
      applicants in each region are qualified. Which fairness criteria does the model meet across
      the two regions?
    exhibit: |-
      | Region | Shortlisted | True positive rate | False positive rate |
      | --- | ---: | ---: | ---: |
      | North | 50% | 90% | 10% |
      | South | 50% | 70% | 30% |
    options:
      - id: odds-only
        text: Equalized odds, but not demographic parity
        rationale: >-
          This swaps the definitions. The matching shortlist rates are what demographic parity
          asks for.
      - id: both
        text: Both demographic parity and equalized odds
        rationale: >-
          Equalized odds needs the true and false positive rates to match, and each differs by 20
          percentage points.
      - id: parity-only
        text: Demographic parity, but not equalized odds
        correct: true
        rationale: The regions are shortlisted at the same rate, but their error rates differ.
      - id: neither
        text: Neither demographic parity nor equalized odds
        rationale: >-
          Demographic parity ignores whether decisions are right. Shortlisting 50% in each region
          satisfies it.
    explanation: >-
      Demographic parity looks only at the share selected, which is 50% in both regions. Equalized
      odds looks at qualified and unqualified applicants separately. A qualified applicant is
      passed over 30% of the time in the South and only 10% of the time in the North.
    key_idea: Equal selection rates can hide unequal error rates.
    trap: Passing one fairness test does not show that a model passes another.
    sources:
      - title: "Fairlearn: Common fairness metrics"
        url: https://github.com/fairlearn/fairlearn/blob/HEAD/docs/user_guide/assessment/common_fairness_metrics.rst

  - id: rail-for-retrieved-passages
    stem: >-
      A support assistant searches old tickets and adds the best matches to its prompt. Some
      tickets contain phone numbers, which must never be sent to the hosted LLM. Which kind of NeMo
      Guardrails rail should mask them?
    options:
      - id: input
        text: An input rail, applied to the user's message
        rationale: >-
          The numbers come from the tickets, which are fetched after the user's message is checked.
      - id: retrieval
        text: A retrieval rail, applied to search results
        correct: true
        rationale: It can edit or drop each fetched passage before the prompt is assembled.
      - id: output
        text: An output rail, applied to the model's reply
        rationale: >-
          That would hide the numbers from the user, but the hosted LLM would already have them.
      - id: dialog
        text: A dialog rail, applied to the topic flow
        rationale: >-
          Dialog rails decide where a conversation goes next. They do not clean fetched passages.
    explanation: >-
      The numbers enter through search and must be gone before the model is called. A retrieval
      rail runs between those two points. Input and output rails remain useful for what users type
      and what the model says.
    key_idea: Put the check between the source of the data and the place it must not reach.
    trap: A clean reply does not prove that the prompt was clean.
    sources:
      - title: "NeMo Guardrails: Guardrail types"
        url: https://docs.nvidia.com/nemo/guardrails/latest/about-nemo-guardrails-library/rail-types.html
      - title: "NeMo Guardrails: Guardrails process"
        url: https://docs.nvidia.com/nemo/guardrails/latest/user-guides/guardrails-process.html

  - id: train-without-pooling-records
    stem: >-
      Four hospitals want one model that learns from all of their clinical notes. No note may leave
      its hospital, even in de-identified or encrypted form, but model weights may be shared. Which
      plan meets both needs?
    options:
      - id: deidentify
        text: Remove patient names, then train on the combined notes
        rationale: Combining the notes moves them off site, which is barred even without names.
      - id: encrypted-store
        text: Train from one encrypted cloud store with strict access control
        rationale: Encryption protects the copies, but the notes have still left the hospitals.
      - id: single-site
        text: Train at the largest hospital and send its model to the rest
        rationale: The notes stay put, but the model learns nothing from three of the hospitals.
      - id: federated
        text: Train at each hospital and repeatedly aggregate the model updates
        correct: true
        rationale: Every hospital's notes shape the shared model, and only weights travel.
    explanation: >-
      This is federated learning, which NVIDIA FLARE supports. In each round, the hospitals train a
      copy of the model locally, and their updates are combined into the next shared version.
    key_idea: Federated learning sends the training to the data.
    trap: >-
      Keeping notes on site does not settle every privacy question. The shared updates may need
      protection too, such as differential privacy.
    sources:
      - title: NVIDIA FLARE README
        url: https://github.com/NVIDIA/NVFlare/blob/HEAD/README.md
