# Model-written; each key was checked by a model against the source it cites.
format: 1
title: Adapters and preference tuning
topic: fine-tuning
questions:
  - id: lora-parameter-count
    stem: >-
      You apply LoRA at rank 16 to the query and value projections in all 24 layers of a model.
      Each projection is a 4,096 × 4,096 matrix. Nothing else is trained, including biases. How
      many parameters are trainable?
    options:
      - id: one-layer
        text: "262,144"
        rationale: This covers both projections in one layer. There are 24 layers.
      - id: half
        text: "3,145,728"
        rationale: >-
          This is half the total. It counts one thin matrix per projection, or one projection per
          layer.
      - id: both-factors
        text: "6,291,456"
        correct: true
        rationale: There are 48 adapted projections, and each adds 131,072 parameters.
      - id: full-matrices
        text: "805,306,368"
        rationale: This is the size of the 48 original projections, which LoRA leaves frozen.
    explanation: >-
      Each projection gains a 16 × 4,096 matrix and a 4,096 × 16 matrix, or 131,072 parameters.
      Two projections in each of 24 layers give 48 × 131,072 = 6,291,456. That is about 0.8% of
      the weights in those projections.
    key_idea: LoRA trains rank × (inputs + outputs) parameters for each matrix it adapts.
    trap: Every adapted weight matrix gets two thin matrices, and it is easy to count only one.
    sources:
      - title: "PEFT: LoRA"
        url: https://github.com/huggingface/peft/blob/HEAD/docs/source/package_reference/lora.md

  - id: merge-lora-for-serving
    stem: >-
      A service runs a BF16 model with one LoRA adapter, which it never swaps. Each token takes
      longer than it does with the base model alone. How can you remove all of that overhead and
      keep the tuned behavior?
    options:
      - id: lower-alpha
        text: Lower `lora_alpha` when loading the adapter
        rationale: >-
          Alpha scales the adapter's effect. Lowering it changes the answers and saves no work.
      - id: freeze
        text: Freeze the adapter's parameters
        rationale: Frozen matrices stop learning, but they still run on every forward pass.
      - id: merge
        text: Merge the adapter into the base weights
        correct: true
        rationale: >-
          The learned update becomes part of the existing matrices, so nothing extra has to run.
      - id: lower-rank
        text: Retrain the adapter at half its current rank
        rationale: >-
          A smaller adapter still adds its own operations to each adapted layer, and it may learn
          less.
    explanation: >-
      An unmerged layer runs both its base matrix and the adapter, then adds the results. The
      adapter's update has the same shape as the base matrix, so the two can be added once, ahead
      of time. In PEFT, `merge_and_unload()` returns a model with this done.
    key_idea: A merged LoRA model has the same size and speed as its base model.
    trap: The claim that LoRA adds no latency assumes that the adapter has been merged.
    sources:
      - title: "PEFT: LoRA, merging weights into the base model"
        url: https://github.com/huggingface/peft/blob/HEAD/docs/source/package_reference/lora.md

  - id: what-dpo-needs
    stem: >-
      After supervised fine-tuning, your team plans to improve a chatbot's tone with standard
      direct preference optimization (DPO). Besides the model being trained, what does the DPO loss
      need? Choose two.
    options:
      - id: reward-model
        text: Scores from a separately trained reward model
        rationale: Classic RLHF trains one first. DPO learns from the preferences directly.
      - id: preference-pairs
        text: Prompts with a chosen and a rejected reply
        correct: true
        rationale: The loss compares two replies to one prompt and must know which was preferred.
      - id: critic
        text: Value estimates from a critic network
        rationale: A critic belongs to methods such as PPO. The DPO loss has no value estimate.
      - id: fresh-samples
        text: New replies sampled from the model at each step
        rationale: Online methods such as GRPO sample as they train. DPO uses a fixed dataset.
      - id: reference-model
        text: Log probabilities from a reference model
        correct: true
        rationale: >-
          They are the baseline for measuring how much more or less likely each reply has become.
    explanation: >-
      DPO trains the model to favor the chosen reply over the rejected one more strongly than a
      reference model does. The reference is usually a frozen copy of the starting model. No
      separate reward model or sampling loop is involved.
    key_idea: DPO needs preference pairs and a reference model.
    trap: A reference model is not a reward model. DPO does away with only the reward model.
    sources:
      - title: "TRL: DPO Trainer"
        url: https://github.com/huggingface/trl/blob/HEAD/docs/source/dpo_trainer.md
